"""Fits a Python program to its web terminal. Python imports this at start-up, from PYTHONPATH."""
import os
import sys

from _termcade import hangup, polling, prompts, windows

prompts.install(
    editing="TERMCADE_PLAIN_INPUT" not in os.environ,
    drop_typeahead="TERMCADE_DROP_TYPEAHEAD" in os.environ,
)
polling.install()
windows.install()

_here = os.path.dirname(__file__)
sys.path[:] = [entry for entry in sys.path if entry != _here]

# The libraries that `termcade install` made come after the standard library, which no package may replace, and before
# those of the system. Their .pth files are not run, since programs that never asked for a package may share the folder.
if os.environ.get("TERMCADE_LIBRARIES"):
    _installed = [os.path.basename(entry) in ("site-packages", "dist-packages") for entry in sys.path]
    sys.path.insert([*_installed, True].index(True), os.environ["TERMCADE_LIBRARIES"])
sys.path.append(os.path.join(_here, "fallbacks"))

# This comes before the next sitecustomize, which may be the project's own code. All that follows is done in the fork.
if os.environ.pop("TERMCADE_WARM", None):
    from _termcade.warm import wait_for_run

    wait_for_run()

hangup.install()
if "TERMCADE_NO_SOCKETS" in os.environ:
    from _termcade import sockets

    sockets.install()

# A warm parent has no socket, so this comes after the fork.
if "TERMCADE_SHEETS" in os.environ:
    from _termcade import sheets

    sheets.install()
elif "TERMCADE_TRIAL" in os.environ:
    from _termcade import sheets

    sheets.install_for_trial()
if "TERMCADE_SEED" in os.environ:
    from _termcade import seeds

    seeds.install()

# Each run has its own folder for notes, so this comes after a warm fork.
if "TERMCADE_FILE_NOTES" in os.environ:
    from _termcade import files

    files.install()

# This module hides any other sitecustomize, so that one is run as well.
_this = sys.modules.pop(__name__)
try:
    import sitecustomize  # noqa: F401
except ImportError:
    sys.modules[__name__] = _this
