"""Reads the terminal a key at a time, and never past the key that is asked for."""
import codecs
import fcntl
import os
import sys
import termios

ESC = "\x1b"
CTRL_D = "\x04"
LOCAL_FLAGS, CHARACTERS = 3, 6


class Keyboard:
    """A context in which keys arrive at once and are not echoed. `before_waiting` runs when none is there."""

    def __init__(self, before_waiting):
        self._before_waiting = before_waiting
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
        self._ready = self._typed_ahead = 0

    def __enter__(self):
        self._mode = termios.tcgetattr(0)
        # Enter still becomes a newline, so that what is typed ahead suits whichever call reads it.
        mode = termios.tcgetattr(0)
        mode[LOCAL_FLAGS] &= ~(termios.ICANON | termios.ECHO)
        mode[CHARACTERS][termios.VMIN], mode[CHARACTERS][termios.VTIME] = 1, 0
        termios.tcsetattr(0, termios.TCSANOW, mode)
        self._typed_ahead = _unread()
        return self

    def __exit__(self, *_):
        try:
            termios.tcsetattr(0, termios.TCSANOW, self._mode)
        except termios.error:
            pass  # The terminal has hung up.

    def key(self):
        """A character, or the whole sequence of a key such as Left."""
        key = self._character()
        while key == ESC:
            # After a pause, it was the Esc key, and what follows is a key of its own.
            together = self._has_more()
            key = self._character()
            if key == "[" or (key == "O" and together):
                key = ESC + key + self._character()
                while " " <= key[-1] < "@":
                    key += self._character()
            elif key in "bf\x7f" and together:
                key = ESC + key
        return key

    def _character(self):
        character = ""
        while not character:
            character = self._decoder.decode(self._byte())
        return character

    def _has_more(self):
        self._ready = self._ready or _unread()
        return self._ready > 0

    def _byte(self):
        if not self._has_more():
            self._before_waiting()
        byte = os.read(0, 1)
        if not byte:
            raise EOFError
        self._ready = max(0, self._ready - 1)
        self._typed_ahead -= 1
        # Linux keeps a Ctrl-D that was typed ahead as a zero.
        return CTRL_D.encode() if byte == b"\0" and self._typed_ahead >= 0 else byte


def _unread():
    return int.from_bytes(fcntl.ioctl(0, termios.FIONREAD, bytes(4)), sys.byteorder)


def already_read():
    """The next line, or the start of it, if an earlier sys.stdin.readline() took it from the terminal."""
    file = sys.stdin.buffer.raw
    file.readinto = lambda _: 0
    try:
        return sys.stdin.readline()
    finally:
        del file.readinto
