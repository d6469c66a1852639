"""What a fork may be sent to do in place of running a program. Its answer is a zero byte and then JSON."""
import os

from .origins import installed_only


def run_and_exit(errand: str, *words: str) -> None:
    with installed_only():
        if errand == "survey":
            from .survey import survey as run
        else:
            from .trial import try_import as run
    answer = run(*words)
    with installed_only():
        import json
    with open(1, "wb", closefd=False) as terminal:
        terminal.write(b"\0" + json.dumps(answer).encode())
    os._exit(0)
