"""Messages to and from the server. Each is a line: its fields, joined by zero bytes, in hexadecimal."""
import _socket
import os


class Channel:
    def __init__(self, path):
        connection = _socket.socket(_socket.AF_UNIX)
        connection.connect(path)
        self.descriptor = connection.detach()
        self._partial = b""

    def send(self, *fields):
        """In one write, because forks share the connection."""
        os.write(self.descriptor, os.fsencode("\0".join(map(str, fields))).hex().encode() + b"\n")

    def receive(self):
        """The messages that one read completes. It ends the process once the server has hung up."""
        data = os.read(self.descriptor, 16384)
        if not data:
            os._exit(0)
        *lines, self._partial = (self._partial + data).split(b"\n")
        return [os.fsdecode(bytes.fromhex(line.decode())).split("\0") for line in lines]
