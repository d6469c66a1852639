"""Lets a program unwind when its visitor has gone or the server stops, so that `finally`, `with` and `atexit` run."""
import _signal
import os
import sys

# A loop with a bare `except:` swallows every exit. It is given up after this many.
MOST_SWALLOWED = 3

exit_code: "int | None" = None
_swallowed = 0


def install() -> None:
    _catch(_signal.SIGHUP)
    # Some hosts send SIGTERM to every process as they stop. A program's own children must still die of it at once.
    if os.getsid(0) == os.getpid():
        _catch(_signal.SIGTERM)
        os.register_at_fork(after_in_child=_stop_catching_term)


def _catch(number: int) -> None:
    if _signal.getsignal(number) == _signal.SIG_DFL:
        _signal.signal(number, _unwind)


def _stop_catching_term() -> None:
    if _signal.getsignal(_signal.SIGTERM) is _unwind:
        _signal.signal(_signal.SIGTERM, _signal.SIG_DFL)


def _unwind(number: int, _frame: object) -> None:
    """A further signal must not cut the unwinding short."""
    global exit_code
    if exit_code is None:
        exit_code = 128 + number
        raise SystemExit(exit_code)


def refuse_input() -> None:
    """After a hang-up nobody will answer, so a prompt ends the program in its turn."""
    global _swallowed
    if exit_code is None:
        return
    _swallowed += 1
    if _swallowed > MOST_SWALLOWED:
        import atexit

        atexit._run_exitfuncs()
        exit_now()
    raise SystemExit(exit_code)


def flush_files() -> None:
    import gc
    import io

    for file in [each for each in gc.get_objects() if issubclass(type(each), io.IOBase)]:
        try:
            file.flush()
        except Exception:
            pass  # It is closed already, or its disk is full.


def exit_now(kept_modules: frozenset = frozenset()) -> None:
    """Writes what the program's files and objects still hold, and exits without taking the libraries apart."""
    import gc

    flush_files()
    # Objects such as a shelf save themselves when they are let go.
    for name in sys.modules.keys() - kept_modules if kept_modules else []:
        del sys.modules[name]
    variables = vars(sys.modules["__main__"])
    for name in [name for name, value in variables.items() if not callable(value) and type(value) is not type(sys)]:
        del variables[name]
    gc.collect()
    os._exit(exit_code)
