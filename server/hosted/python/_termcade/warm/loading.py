"""Imports a library ahead, and notices if that did something which runs could not share."""
from __future__ import annotations

import _locale
import _signal
import builtins
import os
import stat
import sys

from .origins import STANDARD, find, is_library, is_library_folder, script_folder

# The memory allocator of pyarrow, which works without its thread after a fork.
HARMLESS_THREADS = {"jemalloc_bg_thd"}
Function = type(lambda: None)


class Loader:
    """While it loads, it is a finder too, which keeps a library from importing the project's code."""

    def __init__(self):
        self.missing = set()
        self._refused = None

    def find_spec(self, name, path=None, target=None):
        spec = find(name, path, but=self)
        if not spec:
            self.missing.add(name)
        elif not is_library(spec):
            self._refused = name
            raise ImportError(name)
        return spec

    def load(self, module, names):
        """Returns why the library must be left to each run, or None. After a reason, this process is spoilt."""
        files, failure = _open_files(), None
        sys.meta_path.insert(0, self)
        try:
            __import__(module, fromlist=names)
        except BaseException as error:
            failure = f"importing it raises {type(error).__name__}"
        sys.meta_path.remove(self)
        sys.stdout.flush()
        sys.stderr.flush()
        if self._refused:
            return f"it imports the project's own {self._refused}"
        if "readline" in sys.modules:
            return "it sets up readline"
        if _open_files() - files:
            return "it keeps a file or a connection open"
        return failure or ("it starts a thread" if _has_threads() else None)


def _open_files():
    """Runs can share a device, such as /dev/urandom."""
    found = set()
    for descriptor in map(int, os.listdir("/proc/self/fd")):
        try:
            if not stat.S_ISCHR(os.fstat(descriptor).st_mode):
                found.add(descriptor)
        except OSError:
            pass  # It was the listing's own.
    return found


def _has_threads():
    if len(os.listdir("/proc/self/task")) == 1:
        return False
    # Some, such as those of numpy's OpenBLAS, stop for a fork and start again when they are needed.
    pid = os.fork()
    if pid == 0:
        os._exit(0)
    os.waitpid(pid, 0)
    return sum(map(_counts, os.listdir("/proc/self/task"))) > 1


def _counts(thread):
    try:
        with open(f"/proc/self/task/{thread}/comm") as file:
            return file.read().strip() not in HARMLESS_THREADS
    except OSError:
        return False  # It has just ended.


def try_import(sharing: str, module: str, *names: str) -> dict[str, object]:
    """
    Imports a library in a fork that is thrown away, to see whether the parent may import it. Says why it must be left
    to each run, if it must, and which variables it reads as it is imported.
    """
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
