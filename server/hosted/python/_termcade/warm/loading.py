"""Imports a library ahead, and notices if that did something which runs could not share."""
import os
import stat
import sys

from .origins import find, is_library

# The memory allocator of pyarrow, which works without its thread after a fork.
HARMLESS_THREADS = {"jemalloc_bg_thd"}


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
