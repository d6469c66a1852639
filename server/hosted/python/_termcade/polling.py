"""Lets the server see that a program looks for keys without waiting, so that it holds none back. See held-keys.ts."""
import os
import select
import sys

from . import StandIn


def install() -> None:
    plain_select = select.select

    def replacement(readers, writers, errors, timeout=None, /):
        if timeout == 0 and isinstance(readers, (list, tuple)) and (sys.stdin in readers or 0 in readers):
            _read_nothing()
        return plain_select(readers, writers, errors, timeout)

    replacement.__name__ = "select"
    select.select = StandIn(select, replacement)


def _read_nothing() -> None:
    """Linux counts a process's calls to read, and none of its calls to select."""
    try:
        with open(os.devnull, "rb", buffering=0) as nothing:
            nothing.read(1)
    except OSError:
        pass
