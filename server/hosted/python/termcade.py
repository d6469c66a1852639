"""A leaderboard for a program that Termcade hosts with --board.

    rank = termcade.record("Ada", 120)
    for row in termcade.top(5):
        print(row["rank"], row["name"], row["score"], row["date"])

Copy this file into your project to run it on your own computer too. With no server, the scores are kept in
termcade-scores.json, beside this file.
"""
import json
import numbers
import os
import socket
import time
import unicodedata

__all__ = ["record", "top", "BadName", "Unavailable"]

# Which scores are best in the local file: "most" or "fewest". On the server, --board decides.
local_board = "most"

_LOCAL_FILE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "termcade-scores.json")
_NAME_RULE = "A name is 2 to 16 characters: letters, digits, spaces, - _ or '."
_PATIENCE_SECONDS = 15


class BadName(ValueError):
    """The name cannot go on the board. The message says why, in words for the player."""


class Unavailable(Exception):
    """The board cannot be used just now. If `waiting` is true, the score is safe and will be written later."""

    def __init__(self, message, waiting=False):
        super().__init__(message)
        self.waiting = waiting


def record(name, score):
    """Puts a score on the board, which keeps the player's best under each name. Returns the rank of that best."""
    if not isinstance(name, str):
        raise TypeError(f"The name must be text, not {type(name).__name__}. Call record(name, score).")
    if isinstance(score, (bool, complex)) or not isinstance(score, numbers.Number):
        hint = " Use int() or float() on it first." if isinstance(score, str) else ""
        raise TypeError(f"The score must be a number, not {type(score).__name__}.{hint}")
    if score != score or abs(score) > 10**12:
        raise ValueError("The score must be from -10**12 to 10**12.")
    name = name.strip()
    if len(name) > 200:
        raise BadName(_NAME_RULE)
    if "TERMCADE_SCORES" in os.environ:
        return _ask({"record": {"name": name, "score": float(score)}})["rank"]
    return _record_locally(_checked(name), round(float(score), 3))


def top(count=10):
    """The best scores, best first, as dicts with "rank", "name", "score" and "date", such as "2026-12-25"."""
    if isinstance(count, bool) or not isinstance(count, numbers.Integral):
        raise TypeError(f"The count must be a whole number, not {type(count).__name__}.")
    if not 1 <= count <= 100:
        raise ValueError("The count must be a whole number from 1 to 100.")
    rows = _ask({"top": int(count)})["scores"] if "TERMCADE_SCORES" in os.environ else _read_locally()[:count]
    return [
        {"rank": rank, "name": row["name"], "score": row["score"], "date": row["date"][:10]}
        for rank, row in enumerate(rows, 1)
    ]


def _ask(request):
    """The server hangs up on a program that has too many requests open. Asking again does no harm."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    line = b""
    while not line.endswith(b"\n"):
        try:
            with socket.socket(socket.AF_UNIX) as server:
                server.settimeout(_PATIENCE_SECONDS)
                server.connect(os.environ["TERMCADE_SCORES"])
                server.sendall(json.dumps(request).encode() + b"\n")
                with server.makefile("rb") as answer:
                    line = answer.readline()
        except (BrokenPipeError, ConnectionResetError, BlockingIOError):
            pass
        except OSError as error:
            raise Unavailable(f"The Termcade server cannot be reached: {error}") from None
        if not line.endswith(b"\n"):
            if time.monotonic() > deadline:
                raise Unavailable("The Termcade server is not answering.")
            time.sleep(0.05)
    reply = json.loads(line)
    error = reply.get("error")
    if error == "name":
        raise BadName(reply["message"])
    if error == "request":
        raise ValueError(reply["message"])
    if error:
        raise Unavailable(reply["message"], waiting=error == "waiting")
    return reply


def _checked(name):
    """The server's rule for names, without its filter of rude ones."""
    name = unicodedata.normalize("NFC", name).replace("\u2019", "'").replace("\u2018", "'")
    name = " ".join(filter(None, name.split(" ")))
    letters = [each for each in name if unicodedata.category(each)[0] != "M" and each not in "\u200c\u200d"]
    real = [each for each in letters if each not in " _'-"]
    if not 2 <= len(letters) <= 16 or not real or not all(each.isalpha() or each.isdecimal() for each in real):
        raise BadName(_NAME_RULE)
    return name


def _merit(row):
    if local_board not in ("most", "fewest"):
        raise ValueError('termcade.local_board must be "most" or "fewest".')
    return row["score"] if local_board == "most" else -row["score"]


def _read_locally():
    try:
        with open(_LOCAL_FILE, encoding="utf-8") as file:
            rows = [{"name": row["name"], "score": row["score"] + 0, "date": row["date"]} for row in json.load(file)]
    except FileNotFoundError:
        return []
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise Unavailable(f"{_LOCAL_FILE} cannot be read ({error}). Mend it or delete it.") from None
    return sorted(rows, key=_merit, reverse=True)


def _record_locally(name, score):
    date = time.strftime("%Y-%m-%d", time.gmtime())
    new = {"name": name, "score": int(score) if score.is_integer() else score, "date": date}
    # The sort keeps the order of equals, so on a tie the newer comes first.
    best = {}
    for row in sorted([new] + _read_locally(), key=_merit, reverse=True):
        best.setdefault(row["name"], row)
    draft = f"{_LOCAL_FILE}.{os.getpid()}"
    try:
        with open(draft, "w", encoding="utf-8") as file:
            json.dump(list(best.values()), file, ensure_ascii=False, indent=1)
        os.replace(draft, _LOCAL_FILE)
    except OSError as error:
        raise Unavailable(f"{_LOCAL_FILE} cannot be written: {error}") from None
    return list(best).index(name) + 1
