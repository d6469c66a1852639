"""Lets a program import the libraries that `termcade install` made for it."""
import os
import sys


def install(folder: "str | None") -> None:
    """They come after the standard library, which no package may replace, and before those of the system.

    Their .pth files are not run, since programs that never asked for a package may share the folder with it.
    """
    if folder:
        installed = [os.path.basename(entry) in ("site-packages", "dist-packages") for entry in sys.path]
        sys.path.insert([*installed, True].index(True), folder)
    sys.path.append(os.path.join(os.path.dirname(os.path.dirname(__file__)), "fallbacks"))
