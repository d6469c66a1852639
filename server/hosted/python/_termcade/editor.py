"""input() with editing keys and history.

Python's readline is not used. Some builds lack it, it erases a prompt that was printed before input(),
and a line that is typed ahead while it reads never ends for sys.stdin.readline().
"""
import os
import sys

from .keyboard import CTRL_D, Keyboard, already_read
from .line import Line

LONGEST_HISTORY = 500
# Tells the page when it may show typing before its echo. See ECHO_MARK in protocol.ts.
ECHO_MARK = "\x1b]2480;%s\x1b\\"
_history = []


def _for_each_key(*rows):
    return {key.replace("^", "\x1b"): action for keys, action in rows for key in keys.split(" ")}


# ^ stands for Esc. Each row has the keys of the keyboard, then their twins with Ctrl or Alt.
EDITS = _for_each_key(
    ("^[D ^OD \x02", lambda line: line.move_to(line.beside(-1))),  # Left
    ("^[C ^OC \x06", lambda line: line.move_to(line.beside(1))),  # Right
    ("^[1;5D ^[1;3D ^b", lambda line: line.move_to(line.word(-1))),  # Ctrl-Left
    ("^[1;5C ^[1;3C ^f", lambda line: line.move_to(line.word(1))),  # Ctrl-Right
    ("^[H ^OH \x01", lambda line: line.move_to(0)),  # Home
    ("^[F ^OF \x05", lambda line: line.move_to(len(line.characters))),  # End
    ("\x7f \b", lambda line: line.replace(line.beside(-1), line.cursor)),  # Backspace
    ("^[3~ \x04", lambda line: line.replace(line.cursor, line.beside(1))),  # Delete
    ("\x17 ^\x7f", lambda line: line.replace(line.word(-1), line.cursor)),  # Ctrl-W
    ("\x15", lambda line: line.replace(0, line.cursor)),  # Ctrl-U
    ("\x0b", lambda line: line.replace(line.cursor, len(line.characters))),  # Ctrl-K
)
HISTORY_STEPS = _for_each_key(("^[A ^OA \x10", -1), ("^[B ^OB \x0e", 1))  # Up, Down


def read_line(prompt):
    line = Line()
    begun, ending = False, "left"

    def wait():
        nonlocal begun
        if not begun:
            line.output.insert(0, ECHO_MARK % f"input;{len(line.text)}")
        begun = True
        show()

    def show():
        output = "".join(line.output).encode(sys.stdin.encoding, "replace")
        line.output.clear()
        while output:
            output = output[os.write(1, output) :]

    # The prompt is shown after the echo is off, so that a quick answer is not echoed twice.
    line.output.append(prompt)
    with Keyboard(before_waiting=wait) as keyboard:
        for stream in filter(None, (sys.stderr, sys.stdout)):
            stream.flush()
        try:
            start = already_read()
            line.replace(0, 0, start.rstrip("\n"))
            if not start.endswith("\n"):
                _edit(line, keyboard)
            line.move_to(len(line.characters))
            line.output.append("\n")
            ending = "entered"
        except KeyboardInterrupt:
            line.move_to(len(line.characters))
            line.output.append("^C")
            raise
        finally:
            line.output.insert(0, ECHO_MARK % ending)
            show()
    if line.text.strip() and _history[-1:] != [line.text]:
        _history.append(line.text)
        del _history[:-LONGEST_HISTORY]
    return line.text


def _edit(line, keyboard):
    """Until Enter."""
    drafts = _history + [""]
    shown = len(_history)
    while True:
        key = keyboard.key()
        if key in ("\n", "\r"):
            return
        if key == CTRL_D and not line.characters:
            raise EOFError("EOF when reading a line")
        if key in EDITS:
            EDITS[key](line)
        elif key in HISTORY_STEPS:
            drafts[shown] = line.text
            shown = min(max(shown + HISTORY_STEPS[key], 0), len(drafts) - 1)
            line.replace(0, len(line.characters), drafts[shown])
        elif key >= "\xa0" or " " <= key <= "~" or key == "\t":
            line.insert(key)
