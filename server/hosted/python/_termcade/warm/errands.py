"""What a fork may be sent to do in place of running a program. Its answer is a zero byte and then JSON."""
import json
import os

from .survey import survey
from .trial import try_import


def run_and_exit(errand: str, *words: str) -> None:
    answer = survey() if errand == "survey" else try_import(*words)
    with open(1, "wb", closefd=False) as terminal:
        terminal.write(b"\0" + json.dumps(answer).encode())
    os._exit(0)
