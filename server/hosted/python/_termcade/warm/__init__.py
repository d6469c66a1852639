"""--warm: a parent process imports libraries once, and forks for each run of the programs that use them.

The parent is Python, stopped in sitecustomize before it has opened its script. A fork changes that script for the
program's and returns from there, so Python itself runs the program, with no frame of ours beneath it.
"""
import os
import sys

from .origins import is_installed


def wait_for_run() -> None:
    """Returns only in a fork that is ready to run its script."""
    try:
        if sys.version_info < (3, 9):
            raise SystemExit("it needs Python 3.9 or later")
        # The project may be on PYTHONPATH, and have a file with the name of a module that we use.
        path = sys.path[:]
        sys.path[:] = filter(is_installed, path)
        at_start = set(sys.modules)
        from .parent import Parent

        sys.path[:] = path
        Parent(at_start).serve()
    except BaseException as error:
        # Python would report the error and go on to run the script, for nobody.
        try:
            kind = "" if isinstance(error, SystemExit) else f"{type(error).__name__}: "
            os.write(2, f"{kind}{error}\n".encode(errors="replace"))
        finally:
            os._exit(1)
