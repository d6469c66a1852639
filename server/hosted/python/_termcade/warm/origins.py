"""Tells standard and installed libraries from the project's own code."""
import os
import sys

STANDARD = os.path.dirname(os.__file__)
TERMCADE_FOLDER = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
LIBRARY_FOLDERS = {"site-packages", "dist-packages", "lib-dynload"}
# `termcade install` made this folder.
SITE_LIBRARIES = os.environ.get("TERMCADE_LIBRARIES")


def is_installed(path):
    """A virtual environment may lie inside the project, so the project's folder says nothing."""
    return (path + os.sep).startswith(STANDARD + os.sep) or is_library_folder(path)


def is_library_folder(path):
    """Tells whether it lies where libraries are installed that do not come with Python."""
    in_site = SITE_LIBRARIES and (path + os.sep).startswith(SITE_LIBRARIES + os.sep)
    return in_site or not LIBRARY_FOLDERS.isdisjoint(path.split(os.sep))


def is_library(spec):
    places = [spec.origin] if spec.has_location else spec.submodule_search_locations or []
    return all(map(is_installed, places))


def script_folder(script):
    """What Python puts first on sys.path."""
    return os.path.dirname(os.path.realpath(script))


def find(name, path=None, but=None):
    """The spec that an import would use, without running anything. `but` is a finder to leave out."""
    for finder in sys.meta_path:
        spec = finder is not but and hasattr(finder, "find_spec") and finder.find_spec(name, path)
        if spec:
            return spec
    return None


def hiding_file(folders, names):
    """A file or package in `folders` that an import would find before the library of one of these names."""
    for folder in folders:
        if is_installed(folder) or not os.path.isdir(folder):
            continue
        for entry in os.listdir(folder):
            if entry.partition(".")[0] not in names:
                continue
            if entry.endswith((".py", ".pyc", ".so")) or os.path.isfile(os.path.join(folder, entry, "__init__.py")):
                return entry
    return None
