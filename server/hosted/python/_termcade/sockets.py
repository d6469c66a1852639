"""Lets multiprocessing do without Unix sockets, which a run is refused where the kernel cannot tell them apart."""
from .imports import adjust


def install() -> None:
    adjust(
        {
            # A manager then listens on loopback, and asks for its key as always.
            "multiprocessing.connection": lambda module: setattr(module, "default_family", "AF_INET"),
            # Python 3.14 then starts its workers by "spawn", and not by "forkserver".
            "multiprocessing.reduction": lambda module: setattr(module, "HAVE_SEND_HANDLE", False),
        }
    )
