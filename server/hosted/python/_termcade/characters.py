"""What a character is, and how many cells it takes, by the same rules and table as the terminal.

Python's unicodedata is as old as the Python, so it is not asked. server/unicode/ explains the kinds and the rules.
"""
from __future__ import annotations

# The program's own folder may have a bisect.py.
from _bisect import bisect_right

from .character_table import RUNS

NARROW, WIDE, SPACING_MARK, EMOJI, TEXT_EMOJI, EMOJI_STYLE = "NWSETY"
SKIN_TONE, JOINER, FLAG_HALF, CONSONANT, VIRAMA = "KJFCV"
LONGEST = 16

_starts: list[int] = []
_kinds: list[str] = []


def _kind_of(point: str) -> str:
    if point < "\x80":
        return TEXT_EMOJI if point in "#*0123456789" else NARROW
    if not _starts:
        start = 0
        for run in "".join(" " + sign if sign.isupper() else sign for sign in RUNS).split():
            _starts.append(start)
            _kinds.append(run[0])
            start += int(run[1:], 36)
    return _kinds[bisect_right(_starts, ord(point)) - 1]


def _step(point: str, awaits: str | None, width: int, has_room: bool) -> tuple[bool, str | None, int]:
    """Says whether the code point joins the character before it, what may follow, and the width so far.

    A character that awaits a JOINER takes a skin tone and the emoji style too.
    """
    kind = _kind_of(point)
    is_open = width > 0 and has_room
    if kind in (NARROW, WIDE):
        return False, None, 2 if kind == WIDE else 1
    if kind in (EMOJI, TEXT_EMOJI):
        own = 2 if kind == EMOJI else 1
        joins = is_open and awaits == EMOJI and point > "\x7f"
        return joins, JOINER, max(width, own) if joins else own
    if kind == SKIN_TONE:
        return (True, JOINER, width) if is_open and awaits == JOINER else (False, JOINER, 2)
    if kind == FLAG_HALF:
        return (True, None, 2) if awaits == FLAG_HALF else (False, FLAG_HALF, 1)
    if kind == CONSONANT:
        return (True, VIRAMA, 2) if is_open and awaits == CONSONANT else (False, VIRAMA, 1)
    if kind == SPACING_MARK:
        return is_open, None, 2 if is_open else 1
    # The other kinds have no width of their own.
    if width == 0:
        return False, None, 0
    if awaits == JOINER and kind == EMOJI_STYLE:
        return True, awaits, 2
    if awaits == kind:
        return True, EMOJI if kind == JOINER else CONSONANT, width
    return True, None if awaits in (EMOJI, FLAG_HALF) else awaits, width


def measured(text: str) -> list[tuple[str, int]]:
    """Splits text into its characters, each with its width."""
    characters: list[tuple[str, int]] = []
    character, awaits, width = "", None, 0
    for point in text:
        joins, awaits, width = _step(point, awaits, width, len(character) + 1 < LONGEST)
        character = characters.pop()[0] + point if joins else point
        characters.append((character, width))
    return characters


def split(text: str) -> list[str]:
    return [character for character, _ in measured(text)]
