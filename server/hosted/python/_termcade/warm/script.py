"""Changes the script that Python is about to run, which Python has no call to do.

Python keeps a script's syntax tree for as long as the script runs, which takes about 3 MB for 1,000 lines. So a long
script is compiled in a process of its own, and Python is given the result in its place.
"""
from __future__ import annotations

import _frozen_importlib_external as loaders
import ctypes
import marshal
import os
import sys

POINTER_SIZE = ctypes.sizeof(ctypes.c_void_p)
# More than the size of PyConfig, which lies inside a far larger structure.
CONFIG_BYTES = 640
LONG_SCRIPT_BYTES = 4096
# These releases are known to ask for the loader as `_disguise` expects.
IS_KNOWN = sys.version_info[:2] <= (3, 14)
MFD_CLOEXEC = 1
HEADER_BYTES = 16

_c = ctypes.PyDLL(None)
_c.Py_DecodeLocale.restype = ctypes.c_void_p
_memfd_create = ctypes.CDLL(None).memfd_create
# The first compilation sets up the types of the syntax tree. Here that is done once, for all forks.
compile("", "", "exec")


class Script:
    """The script that Python is about to run. It is in PyConfig twice, at places that differ by version."""

    def __init__(self, path: str) -> None:
        """Both are found by their value, which is the absolute `path`."""
        wanted = bytes(ctypes.create_unicode_buffer(path))

        def holds_path(pointer: ctypes.c_void_p) -> bool:
            return bool(pointer.value) and _read(pointer.value, len(wanted)) == wanted

        _c._Py_GetConfig.restype = ctypes.c_void_p
        config = _c._Py_GetConfig()
        fields = list(map(ctypes.c_void_p.from_address, range(config, config + CONFIG_BYTES, POINTER_SIZE)))
        lists = [ctypes.c_void_p.from_address(each.value) for each in fields if each.value and _read(each.value, POINTER_SIZE)]
        files, arguments = list(filter(holds_path, fields)), list(filter(holds_path, lists))
        if len(files) != 1 or len(arguments) != 1:
            raise SystemExit("this release of Python cannot be given another script")
        # Python opens the first, and puts the folder of the second on sys.path.
        self._run_filename, self._first_argument = files[0], arguments[0]

    def change_to(self, argument: str) -> None:
        file = _file_to_run(os.path.join(os.getcwd(), argument))
        self._run_filename.value = _c.Py_DecodeLocale(os.fsencode(file), None)
        self._first_argument.value = _c.Py_DecodeLocale(os.fsencode(argument), None)


def _read(address, length):
    """Through a pipe, so that a number which is no address gives an error and not a crash."""
    reader, writer = os.pipe()
    try:
        return os.read(reader, os.write(writer, (ctypes.c_char * length).from_address(address)))
    except OSError:
        return None
    finally:
        os.close(reader)
        os.close(writer)


def _file_to_run(script: str) -> str:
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
