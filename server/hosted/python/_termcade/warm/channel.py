"""Messages to and from the server. server/hosted/warm/channel.ts says what they look like."""
from __future__ import annotations

import _socket
import os

DESCRIPTOR = 3
REQUEST_BYTES = 12
DESCRIPTOR_BYTES = 4


class Channel:
    def __init__(self) -> None:
        os.set_inheritable(DESCRIPTOR, False)
        self.socket = _socket.socket(fileno=DESCRIPTOR)

    def send(self, *fields: object) -> None:
        """It goes in one write, because forks share the connection."""
        os.write(DESCRIPTOR, os.fsencode("\0".join(map(str, fields))).hex().encode() + b"\n")

    def receive(self) -> tuple[str, str, list[int]]:
        """Returns a request's kind, its number and its files. It ends the process once the server has hung up."""
        room = _socket.CMSG_SPACE(2 * DESCRIPTOR_BYTES)
        request, attached, _, _ = self.socket.recvmsg(REQUEST_BYTES, room, _socket.MSG_CMSG_CLOEXEC)
        if not request:
            os._exit(0)
        kind, number = request.decode().split()
        return kind, number, memoryview(attached[0][2]).cast("i").tolist()


def read_fields(descriptor: int) -> list[str]:
    """Only a fork may read a run's fields. In the parent's memory, every later fork could find them."""
    return os.fsdecode(os.pread(descriptor, os.fstat(descriptor).st_size, 0)).split("\0")
