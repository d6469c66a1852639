"""Confines a fork as server/hosted/confinement/confinement.ts confines a plain start.

The parent was started under wider restrictions of the same kind, so a fork already cannot gain privileges.
"""
from __future__ import annotations

import ctypes
import os

LANDLOCK_RESTRICT_SELF = 446
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2
INSTRUCTION_BYTES = 8

_c = ctypes.CDLL(None, use_errno=True)
_syscall, _prctl = _c.syscall, _c.prctl
_syscall.argtypes, _prctl.argtypes = [ctypes.c_long] * 3, [ctypes.c_long] * 5


class FilterProgram(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def confine(rulesets: list[int], seccomp_filter: str) -> None:
    """The filter is in hexadecimal. Either is empty where the kernel lacks it."""
    for ruleset in rulesets:
        _check(_syscall(LANDLOCK_RESTRICT_SELF, ruleset, 0))
    if seccomp_filter:
        instructions = bytes.fromhex(seccomp_filter)
        program = FilterProgram(len(instructions) // INSTRUCTION_BYTES, instructions)
        _check(_prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program), 0, 0))


def _check(result: int) -> None:
    if result == -1:
        raise OSError(ctypes.get_errno(), f"it could not be confined ({os.strerror(ctypes.get_errno())})")
