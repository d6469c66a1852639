"""The parent: it loads the libraries that the server names, forks for each run, and says how each one ended.

server/hosted/warm/channel.ts says what the messages to and from the server look like.
"""
from __future__ import annotations

import _signal
import _socket
import atexit
import gc
import json
import os
import select
import sys

from .. import editor, files, hangup, sheets, sockets  # noqa: F401 (they are loaded ahead for the runs)
from .loading import Loader, try_import
from .origins import is_installed
from .run import Template
from .sharing import share_new_objects
from .survey import survey

SERVER = 3
REQUEST_BYTES = 12
DESCRIPTOR_BYTES = 4


class Parent:
    def __init__(self, at_start: set[str]) -> None:
        os.set_inheritable(SERVER, False)
        self._socket = _socket.socket(fileno=SERVER)
        self._loader = Loader()
        self._template = Template(at_start)
        self._installed = _change_times()
        self._modules: frozenset[str] = frozenset()

    def serve(self) -> None:
        """Returns only in a fork."""
        # The first to be registered runs last.
        atexit.register(self._finish_run)
        # A signal wakes the loop by way of this pipe.
        self._exits, self._waker = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self._child_handler = _signal.signal(_signal.SIGCHLD, lambda *_: None)
        _signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        self._settle()
        _send("done", 0)
        while True:
            ready = select.select([self._socket, self._exits], [], [])[0]
            if self._exits in ready:
                self._report_exits()
            if self._socket in ready:
                kind, request, attached = self._receive()
                if kind == "load":
                    self._load(request, *_read_fields(attached[0]))
                elif self._fork(request):
                    return self._start(request, attached)
                for each in attached:
                    os.close(each)

    def _receive(self) -> tuple[str, str, list[int]]:
        """Returns a request's kind, its number and its files. It ends the process once the server has hung up."""
        room = _socket.CMSG_SPACE(2 * DESCRIPTOR_BYTES)
        request, attached, _, _ = self._socket.recvmsg(REQUEST_BYTES, room, _socket.MSG_CMSG_CLOEXEC)
        if not request:
            os._exit(0)
        kind, number = request.decode().split()
        return kind, number, memoryview(attached[0][2]).cast("i").tolist()

    def _load(self, request: str, folder: str, module: str, *names: str) -> None:
        os.chdir(folder)
        reason = self._loader.load(module, names)
        if reason:
            # An import cannot be undone.
            _send("unfit", request, reason)
            os._exit(1)
        self._settle()
        _send("done", request)

    def _settle(self) -> None:
        os.chdir("/")
        self._template.note_libraries(self._loader.missing)
        self._modules = frozenset(sys.modules)
        share_new_objects()

    def _report_exits(self) -> None:
        os.read(self._exits, 4096)
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                code = os.waitstatus_to_exitcode(ended[1])
                _send("exited", ended[0], code if code >= 0 else 128 - code)
        except ChildProcessError:
            pass

    def _fork(self, request: str) -> bool:
        """Returns True in the fork."""
        if _change_times() != self._installed:
            _send("outdated", request)
            return False
        try:
            return os.fork() == 0
        except OSError as error:
            _send("refused", request, f"a fork failed ({error.strerror})")
            return False

    def _start(self, request: str, attached: list[int]) -> None:
        _signal.set_wakeup_fd(-1)
        _signal.signal(_signal.SIGCHLD, self._child_handler or _signal.SIG_DFL)
        try:
            errand, *details = _read_fields(attached[0])
            self._template.become(attached[1:], *details)
        except Exception as error:
            _send("refused", request, getattr(error, "strerror", error))
            os._exit(1)
        # The server signals once it knows this process as a run, so that no child of it goes uncounted.
        blocked = _signal.pthread_sigmask(_signal.SIG_BLOCK, [_signal.SIGCONT])
        _send("started", request, os.getpid())
        self._socket.close()
        for descriptor in (self._exits, self._waker, *attached):
            os.close(descriptor)
        _signal.sigwait([_signal.SIGCONT])
        _signal.pthread_sigmask(_signal.SIG_SETMASK, blocked)
        if errand:
            _run_errand(*errand.split())
        self._template.take_script()

    def _finish_run(self) -> None:
        # Taking the libraries apart copies their memory, which a whole class that leaves at once cannot afford.
        if hangup.exit_code is not None:
            hangup.exit_now(self._modules)
        # The parent's objects would keep the program's alive, and a file that it left open unwritten.
        hangup.flush_files()
        self._let_go_of_program()
        gc.unfreeze()

    def _let_go_of_program(self) -> None:
        """Takes back the objects that the program put on a library's module, so that they are finalised in time."""
        for name in self._modules - {"__main__", "sys", "builtins"}:
            module = sys.modules.get(name)
            members = vars(module) if type(module) is type(sys) else {}
            for key in [key for key, value in members.items() if vars(type(value)).get("__module__") == "__main__"]:
                members[key] = None


def _send(*fields: object) -> None:
    """It goes in one write, because forks share the connection."""
    os.write(SERVER, os.fsencode("\0".join(map(str, fields))).hex().encode() + b"\n")


def _read_fields(descriptor: int) -> list[str]:
    """Only a fork may read a run's fields. In the parent's memory, every later fork could find them."""
    return os.fsdecode(os.pread(descriptor, os.fstat(descriptor).st_size, 0)).split("\0")


def _run_errand(errand: str, *words: str) -> None:
    """A fork may be sent to do this in place of running a program. Its answer is a zero byte and then JSON."""
    answer = survey() if errand == "survey" else try_import(*words)
    with open(1, "wb", closefd=False) as terminal:
        terminal.write(b"\0" + json.dumps(answer).encode())
    os._exit(0)


def _change_times() -> list[int]:
    """Installing, upgrading or removing a package changes its folder."""
    return [os.stat(each).st_mtime_ns for each in sys.path if is_installed(each) and os.path.exists(each)]
