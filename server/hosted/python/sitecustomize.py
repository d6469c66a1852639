"""Fits a Python program to its web terminal. Python imports this at start-up, from PYTHONPATH."""
import os
import sys

from _termcade import prompts, windows

prompts.install(
    editing="TERMCADE_PLAIN_INPUT" not in os.environ,
    drop_typeahead="TERMCADE_DROP_TYPEAHEAD" in os.environ,
)
windows.install()

# This module hides any other sitecustomize, so that one is run as well.
_here = os.path.dirname(__file__)
sys.path[:] = [entry for entry in sys.path if entry != _here]
_this = sys.modules.pop(__name__)
try:
    import sitecustomize  # noqa: F401
except ImportError:
    sys.modules[__name__] = _this
