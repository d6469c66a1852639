"""--record: seeds `random` with the run's own seed, which a replay gives it again."""
from __future__ import annotations

import os

from .imports import adjust

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def install() -> None:
    # A Python that the program starts, as for each new game, must not get the same numbers and sets again.
    first = int(os.environ.pop("TERMCADE_SEED"), 16)
    if os.environ.pop("TERMCADE_HASH_SEED", None):
        os.environ.pop("PYTHONHASHSEED", None)
    run = os.getpid()

    def give_seed(random: Any) -> None:
        # The project may have a random.py of its own.
        if not hasattr(random, "SystemRandom") or os.getpid() != run:
            return
        plain_seed = random.seed
        seeds = 0

        def seed(a: Any = None, version: int = 2) -> None:
            """Many programs call random.seed() first, which would take a seed from the system."""
            nonlocal seeds
            if a is None and os.getpid() == run:
                a, seeds = first + seeds, seeds + 1
            plain_seed(a, version)

        random.seed = seed
        seed()

    adjust({"random": give_seed})
