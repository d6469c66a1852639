"""The line that is being typed, and what to print so that the terminal shows it.

The cursor only ever moves from where it is: left by backspaces, and right by printing. So the prompt is
never measured or drawn again, and may be coloured, wrapped, or printed by an earlier call.
"""
import os

from .characters import measured, split

# A real tab's width would depend on its column.
TAB = "    "
# In this mode a backspace goes on from the start of a row to the end of the one above.
REVERSE_WRAP = "\x1b[?45h%s\x1b[?45l"
# Any sequence ends a character, and this one changes nothing.
KEEP_APART = REVERSE_WRAP % ""


class Line:
    """The cursor counts characters as a reader sees them, so a flag or a letter with its accent is one."""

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
            self._print(self.cursor, place)
        self.cursor = place

    def insert(self, key):
        if self.cursor == len(self.characters) and key < "\x80":
            # This joins nothing, and is most of a long paste.
            self.characters.append(key)
            self.move_to(self.cursor + 1)
        elif self.cursor > 0 or len(split("a" + key)) > 1:
            # At the start of the line a mark is left out, since it would join the prompt.
            self.replace(self.cursor, self.cursor, key)

    def replace(self, start, end, text=""):
        """Leaves the cursor after the new text."""
        # The new text may join the character before it. It never joins the one after, since it may be only half typed.
        first = max(0, start - 1)
        new = split("".join(self.characters[first:start]) + text)
        if start > 0 and new[0] == self.characters[first]:
            first, new = start, new[1:]
        self.move_to(first)
        old = self.characters[first:]
        self.characters[first:end] = new
        blanks = max(0, _width(old) + _gaps(old) - _width(self.characters[first:]))
        self._print(first, len(self.characters))
        self.output.append(" " * blanks)
        self.cursor = first + len(new)
        self._back(_width(self.characters[self.cursor :]) + blanks)

    def beside(self, step):
        """The place one character to the left (-1) or right (1)."""
        return min(max(self.cursor + step, 0), len(self.characters))

    def word(self, step):
        """The far end of the word to the left (-1) or right (1)."""
        ahead = self.characters[self.cursor :] if step > 0 else self.characters[: self.cursor][::-1]
        taken = 0
        for in_space in (True, False):
            while taken < len(ahead) and ahead[taken].isspace() == in_space:
                taken += 1
        return self.cursor + step * taken

    def _print(self, start, end):
        for place in range(start, end):
            character = self.characters[place]
            before = self.characters[place - 1] if place else ""
            if before and character >= "\x80" and split(before + character)[0] != before:
                self.output.append(KEEP_APART)
            self.output.append(character.replace("\t", TAB))

    def _back(self, cells):
        if cells:
            self.output.append(REVERSE_WRAP % ("\b" * cells))


def _width(characters):
    return sum(map(_cells, characters))


def _cells(character):
    if " " <= character <= "~" and len(character) == 1:
        return 1
    return sum(width for _, width in measured(character.replace("\t", TAB)))


def _gaps(characters):
    """At most how many rows end in an empty cell, because a wide character did not fit there."""
    if all(_cells(character) != 2 for character in characters):
        return 0
    return 1 + _width(characters) // (os.get_terminal_size(1).columns - 1)
