"""Rewrites what os.system is given in Windows's own syntax. Its commands, such as cls, are on PATH."""
import os

from . import StandIn

REWRITES = (
    # Otherwise `pause >nul` would make a file of that name.
    (r">\s*nul(?=\s*(?:$|[&|]|2>))", ">/dev/null"),
    (r"^\s*timeout\s+(?:/t\s+)?(\d+)(?:\s+/nobreak)?(?=\s*(?:$|[>&|]))", r"sleep \1"),
    (r"^\s*@?(cls|pause|color|title|mode|chcp)(?=$|[\s>&|])", lambda command: command[1].lower()),
)


def install():
    plain_system = os.system

    def system(command):
        import re

        if isinstance(command, str):
            for pattern, replacement in REWRITES:
                command = re.sub(pattern, replacement, command, flags=re.IGNORECASE)
        return plain_system(command)

    os.system = StandIn(os, system)
