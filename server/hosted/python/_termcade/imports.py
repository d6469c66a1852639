"""Adjusts a module as soon as a program imports it."""
from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any, Callable


class Adjuster:
    """A finder that lets the others find a module, and adjusts that module once it has run."""

    def __init__(self) -> None:
        self.adjustments: dict[str, Callable[[ModuleType], None]] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.adjustments:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (each.find_spec(name, path, target) for each in later if hasattr(each, "find_spec"))), None)
        if spec and spec.loader:
            run = spec.loader.exec_module

            def exec_module(module: ModuleType) -> None:
                run(module)
                # A zip file has one loader for all its modules.
                if module.__name__ == name:
                    self.adjustments[name](module)

            spec.loader.exec_module = exec_module
        return spec


_adjuster = Adjuster()


def adjust(adjustments: dict[str, Callable[[ModuleType], None]]) -> None:
    """A module that a warm parent has imported already is adjusted at once."""
    for name, adjustment in adjustments.items():
        if name in sys.modules:
            adjustment(sys.modules[name])
    _adjuster.adjustments.update(adjustments)
    if _adjuster not in sys.meta_path:
        sys.meta_path.insert(0, _adjuster)
