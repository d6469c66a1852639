"""Imports a library in a fork that is thrown away, to see whether the parent may import it."""
from __future__ import annotations

import _locale
import _signal
import builtins
import os
import sys

from .loading import Loader
from .origins import STANDARD, is_library_folder, script_folder

Function = type(lambda: None)


def try_import(sharing: str, module: str, *names: str) -> dict[str, object]:
    """Says why the library must be left to each run, if it must, and which variables it reads as it is imported."""
    variables: set[str] = set()
    sys.path.insert(0, script_folder(sys.argv[0]))
    before = _common_state()
    plain = type(os.environ)

    class Watched(plain):
        def __getitem__(self, name: str) -> str:
            variables.add(name)
            return super().__getitem__(name)

    os.environ.__class__ = Watched
    reason = Loader().load(module, names)
    os.environ.__class__ = plain
    if not reason and sharing == "shared" and (_common_state() != before or _has_patches()):
        reason = "it changes Python in a way that other programs would notice"
    return {"reason": reason, "variables": sorted(variables)}


def _common_state() -> list[object]:
    logging = sys.modules.get("logging")
    return [
        [(name, id(value)) for name, value in vars(builtins).items()],
        [id(each) for each in (sys.stdin, sys.stdout, sys.stderr, sys.excepthook, sys.displayhook)],
        [sys.getrecursionlimit(), sys.path[:], os.getcwd(), dict(os.environ), _locale.setlocale(_locale.LC_ALL)],
        [_signal.getsignal(number) for number in range(1, _signal.SIGSYS + 1)],
        logging.root.handlers[:] if logging else [],
    ]


def _has_patches() -> bool:
    """Tells whether a public function of the standard library has been replaced by an installed library's."""
    for module in list(sys.modules.values()):
        members = vars(module) if type(module) is type(sys) else {}
        file = members.get("__file__") or ("" if members.get("__path__") else STANDARD)
        if file.startswith(STANDARD) and not is_library_folder(file):
            functions = (each for name, each in members.items() if type(each) is Function and name[0] != "_")
            if any(is_library_folder(each.__code__.co_filename) for each in functions):
                return True
    return False
