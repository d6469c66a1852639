"""Fits a Python program to its web terminal. Python imports this at start-up, from PYTHONPATH."""
import os
import sys

from _termcade import prompts, windows

prompts.install(
    editing="TERMCADE_PLAIN_INPUT" not in os.environ,
    drop_typeahead="TERMCADE_DROP_TYPEAHEAD" in os.environ,
)
windows.install()

_here = os.path.dirname(__file__)
sys.path[:] = [entry for entry in sys.path if entry != _here]

# For --warm. Both come before the next sitecustomize, which may be the project's own code.
if "TERMCADE_SURVEY" in os.environ:
    from _termcade.warm.survey import report_and_exit

    report_and_exit(sys.argv[1])
if "TERMCADE_WARM" in os.environ:
    from _termcade.warm import wait_for_run

    wait_for_run(os.environ.pop("TERMCADE_WARM"))

# A warm parent has no socket, so this comes after the fork.
if "TERMCADE_SHEETS" in os.environ:
    from _termcade import sheets

    sheets.install()

# This module hides any other sitecustomize, so that one is run as well.
_this = sys.modules.pop(__name__)
try:
    import sitecustomize  # noqa: F401
except ImportError:
    sys.modules[__name__] = _this
