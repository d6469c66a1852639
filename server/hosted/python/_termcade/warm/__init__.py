"""--warm: a parent process imports a program's libraries once, and forks for each run.

The parent is the program's own command, stopped in sitecustomize before Python has opened the script. A fork
returns from there, so Python itself runs the script, with no frame of ours beneath it.
"""
import os
import sys

from .origins import is_installed


def wait_for_run(socket_path):
    """Returns only in a fork that is ready to run the script."""
    try:
        # The project may be on PYTHONPATH, and have a file with the name of a module that we use.
        path = sys.path[:]
        sys.path[:] = filter(is_installed, path)
        at_start = set(sys.modules)
        from .parent import Parent

        sys.path[:] = path
        Parent(socket_path, at_start).serve()
    except BaseException as error:
        # Python would report the error and go on to run the script, for nobody.
        try:
            os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
        finally:
            os._exit(1)
