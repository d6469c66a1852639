"""The parent: it loads what the server names, then forks for each run and says how each one ended."""
import _signal
import atexit
import gc
import os
import select
import sys

from .. import editor  # noqa: F401 (loaded ahead for input())
from .channel import Channel
from .loading import load
from .origins import is_installed
from .run import Refusal, Template


class Parent:
    def __init__(self, socket_path, at_start):
        self._channel = Channel(socket_path)
        self._at_start = at_start

    def serve(self):
        """Returns only in a fork."""
        # It runs last. Frozen objects would keep the program's alive, and a file that it left open unwritten.
        atexit.register(gc.unfreeze)
        subject = self._load_libraries()
        self._template = Template(self._at_start)
        self._installed = _change_times()
        os.chdir("/")
        # A signal wakes the loop by way of this pipe.
        self._exits, self._waker = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self._child_handler = _signal.signal(_signal.SIGCHLD, lambda *_: None)
        _signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        # A collection in a run would write to every object, and so copy the pages that they share.
        gc.freeze()
        self._channel.send("done", subject)
        while True:
            ready = select.select([self._channel.descriptor, self._exits], [], [])[0]
            if self._exits in ready:
                self._report_exits()
            if self._channel.descriptor in ready:
                for _, run, *details in self._channel.receive():
                    if self._fork(run):
                        return self._start(run, details)

    def _load_libraries(self):
        """Returns the subject of the request to finish, which the answer must name."""
        while True:
            for kind, subject, *words in self._channel.receive():
                if kind == "finish":
                    return subject
                reason = load(words[0], words[1:])
                self._channel.send(*(("unfit", subject, reason) if reason else ("done", subject)))

    def _report_exits(self):
        os.read(self._exits, 4096)
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                code = os.waitstatus_to_exitcode(ended[1])
                self._channel.send("exited", ended[0], code if code >= 0 else 128 - code)
        except ChildProcessError:
            pass

    def _fork(self, run):
        """True in the fork."""
        if _change_times() != self._installed:
            self._channel.send("outdated", run)
            return False
        try:
            return os.fork() == 0
        except OSError as error:
            self._channel.send("refused", run, f"a fork failed ({error.strerror})")
            return False

    def _start(self, run, details):
        _signal.set_wakeup_fd(-1)
        _signal.signal(_signal.SIGCHLD, self._child_handler or _signal.SIG_DFL)
        try:
            self._template.become(*details)
        except (Refusal, OSError) as error:
            self._channel.send("refused", run, getattr(error, "strerror", error))
            os._exit(1)
        # The server signals once it knows this process as a run, so that no child of it goes uncounted.
        blocked = _signal.pthread_sigmask(_signal.SIG_BLOCK, [_signal.SIGCONT])
        self._channel.send("started", run, os.getpid())
        for descriptor in (self._channel.descriptor, self._exits, self._waker):
            os.close(descriptor)
        _signal.sigwait([_signal.SIGCONT])
        _signal.pthread_sigmask(_signal.SIG_SETMASK, blocked)


def _change_times():
    """Installing, upgrading or removing a package changes its folder."""
    return [os.stat(each).st_mtime_ns for each in sys.path if is_installed(each) and os.path.exists(each)]
