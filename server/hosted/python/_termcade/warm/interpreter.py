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


def find_script_field(path):
    """PyConfig.run_filename, which holds `path`. Its place differs by version, so it is found by its value."""
    if not hasattr(_c, "_Py_GetConfig"):
        return None
    _c._Py_GetConfig.restype = ctypes.c_void_p
    config, wanted = _c._Py_GetConfig(), bytes(ctypes.create_unicode_buffer(path))
    fields = map(ctypes.c_void_p.from_address, range(config, config + CONFIG_BYTES, POINTER_SIZE))
    found = [field for field in fields if field.value and _read(field.value, len(wanted)) == wanted]
    return found[0] if len(found) == 1 else None


def set_script(field, path):
    field.value = _c.Py_DecodeLocale(os.fsencode(path), None)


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
