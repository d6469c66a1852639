"""Two things that a process notes as it starts, and that Python has no call to change."""
import ctypes
import os

POINTER_SIZE = ctypes.sizeof(ctypes.c_void_p)
# More than the size of PyConfig, which lies inside a far larger structure.
CONFIG_BYTES = 640

_c = ctypes.PyDLL(None)
for _function in (_c.getenv, _c.Py_DecodeLocale):
    _function.restype = ctypes.c_void_p


def first_value(name):
    """A variable's bytes in the environment that /proc shows, which os.environ does not write to."""
    return (ctypes.c_char * len(os.environ[name])).from_address(_c.getenv(name.encode()))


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

    def change_to(self, file: str, argument: str) -> None:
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
