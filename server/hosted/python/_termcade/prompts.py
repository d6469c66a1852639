"""Replaces input(), for line editing and for --drop-typeahead."""
import builtins
import os
import sys
import termios
import time
from _thread import get_ident

from . import StandIn, hangup

LOCAL_FLAGS = 3
LINES_WITH_ECHO = termios.ICANON | termios.ECHO


def install(editing, drop_typeahead):
    plain_input, plain_sleep = builtins.input, time.sleep
    slept = False
    main_thread = get_ident()
    # A timed quiz leaves a thread waiting in input(). Beside the editor, each would get some of the keys.
    waiting = set()

    def sleep(seconds, /):
        nonlocal slept
        slept = True
        plain_sleep(seconds)

    def input(prompt="", /):
        nonlocal slept
        hangup.refuse_input()
        # Only after a sleep, so pasted lines still answer one prompt after another.
        if slept and os.isatty(0):
            termios.tcflush(0, termios.TCIFLUSH)
        slept = False
        if editing and get_ident() == main_thread and not waiting and _can_edit():
            from .editor import read_line

            return read_line(str(prompt))
        waiting.add(get_ident())
        try:
            return plain_input(prompt)
        finally:
            waiting.discard(get_ident())

    if drop_typeahead:
        time.sleep = StandIn(time, sleep)
    if editing or drop_typeahead:
        builtins.input = StandIn(builtins, input)


def _can_edit():
    """Not if the program has its own plans: readline, other streams, or another terminal mode."""
    try:
        return (
            "readline" not in sys.modules
            and sys.stdin is sys.__stdin__
            and sys.stdout.fileno() == 1
            and os.isatty(1)
            and termios.tcgetattr(sys.stdin)[LOCAL_FLAGS] & LINES_WITH_ECHO == LINES_WITH_ECHO
        )
    except (AttributeError, OSError, ValueError, termios.error):
        return False
