"""The line that is being typed, and what to print so that the terminal shows it.

The cursor only ever moves from where it is: left by backspaces, and right by printing. So the prompt is
never measured or drawn again, and may be coloured, wrapped, or printed by an earlier call.
"""
import os
from unicodedata import category, east_asian_width

# A real tab's width would depend on its column.
TAB = "    "
# In this mode a backspace goes on from the start of a row to the end of the one above.
REVERSE_WRAP = "\x1b[?45h%s\x1b[?45l"


class Line:
    def __init__(self):
        self.characters = []
        self.cursor = 0
        self.output = []

    @property
    def text(self):
        return "".join(self.characters)

    def move_to(self, place):
        if place < self.cursor:
            self._back(_width(self.characters[place : self.cursor]))
        else:
            self._print(self.characters[self.cursor : place])
        self.cursor = place

    def insert(self, character):
        if self.cursor < len(self.characters) or _cells(character) == 0:
            return self.replace(self.cursor, self.cursor, character)
        self.characters.append(character)
        self.cursor += 1
        self._print(character)

    def replace(self, start, end, text=""):
        """Leaves the cursor after the new text."""
        # An accent only joins a letter that is printed just before it.
        while start > 0 and text and _cells(text[0]) == 0:
            start -= 1
            text = self.characters[start] + text
        self.move_to(start)
        old = self.characters[start:]
        self.characters[start:end] = text
        new = self.characters[start:]
        blanks = max(0, _width(old) + _gaps(old) - _width(new))
        self._print(new + [" "] * blanks)
        self.cursor = start + len(text)
        self._back(_width(new[len(text) :]) + blanks)

    def beside(self, step):
        """The place one character to the left (-1) or right (1). An accent goes with its letter."""
        place = min(max(self.cursor + step, 0), len(self.characters))
        while 0 < place < len(self.characters) and _width(self.characters[place]) == 0:
            place += step
        return place

    def word(self, step):
        """The far end of the word to the left (-1) or right (1)."""
        ahead = self.text[self.cursor :] if step > 0 else self.text[: self.cursor][::-1]
        words = ahead.split(None, 1)
        return self.cursor + step * (ahead.index(words[0]) + len(words[0]) if words else len(ahead))

    def _print(self, characters):
        self.output.append("".join(characters).replace("\t", TAB))

    def _back(self, cells):
        if cells:
            self.output.append(REVERSE_WRAP % ("\b" * cells))


def _width(characters):
    return sum(map(_cells, characters))


def _cells(character):
    if character < "\u0300":
        return len(TAB) if character == "\t" else 1
    if category(character) in ("Mn", "Me", "Cf") or "\u1160" <= character <= "\u11ff":
        return 0
    return 2 if east_asian_width(character) in "WF" else 1


def _gaps(characters):
    """At most how many rows end in an empty cell, because a wide character did not fit there."""
    if all(_cells(character) != 2 for character in characters):
        return 0
    return 1 + _width(characters) // (os.get_terminal_size(1).columns - 1)
