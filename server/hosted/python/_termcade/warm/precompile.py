"""Python keeps a script's syntax tree for as long as the script runs, which takes about 3 MB for 1,000 lines.

So a long script is compiled in a process of its own, and Python is given the result in its place.
"""
from __future__ import annotations

import _frozen_importlib_external as loaders
import ctypes
import marshal
import os
import sys

LONG_SCRIPT_BYTES = 4096
# These releases are known to ask for the loader as `_disguise` expects.
IS_KNOWN = sys.version_info[:2] <= (3, 14)
MFD_CLOEXEC = 1
HEADER_BYTES = 16

_memfd_create = ctypes.CDLL(None).memfd_create
# The first compilation sets up the types of the syntax tree. Here that is done once, for all forks.
compile("", "", "exec")


def file_to_run(script: str) -> str:
    """Returns `script` itself if it is short, or if anything fails. Python then reports that in its own words."""
    try:
        if not IS_KNOWN or os.stat(script).st_size < LONG_SCRIPT_BYTES:
            return script
        compiled = _memfd_create(b"script", MFD_CLOEXEC)
        if _compile_into(compiled, script):
            _disguise(compiled, script)
            return f"/proc/self/fd/{compiled}"
        os.close(compiled)
    except OSError:
        pass
    return script


def _compile_into(descriptor: int, script: str) -> bool:
    try:
        pid = os.fork()
    except OSError:
        return False
    if pid:
        return os.waitpid(pid, 0)[1] == 0
    try:
        with open(script, "rb") as source, open(descriptor, "wb") as file:
            file.write(loaders.MAGIC_NUMBER.ljust(HEADER_BYTES, b"\0"))
            file.write(marshal.dumps(compile(source.read(), script, "exec", dont_inherit=True)))
        os._exit(0)
    finally:
        os._exit(1)


def _disguise(descriptor: int, script: str) -> None:
    """Gives __main__ the file and the loader of the source. Python asks for the loader once it has opened the file."""
    vars(sys.modules["__main__"]).update(__file__=script, __cached__=None)
    sourceless = loaders.SourcelessFileLoader

    def loader(name: str, _path: str) -> object:
        loaders.SourcelessFileLoader = sourceless
        os.close(descriptor)
        return loaders.SourceFileLoader(name, script)

    loaders.SourcelessFileLoader = loader
