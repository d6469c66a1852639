"""Makes a fork into what a plain start of one run would be."""
from __future__ import annotations

import ctypes
import gc
import os
import sys

from .origins import TERMCADE_FOLDER, hiding_file, script_folder
from .script import Script

MARK = "TERMCADE_PROGRAM"
LANDLOCK_RESTRICT_SELF = 446
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2
INSTRUCTION_BYTES = 8

_c = ctypes.CDLL(None, use_errno=True)
_syscall, _prctl = _c.syscall, _c.prctl
_syscall.argtypes, _prctl.argtypes = [ctypes.c_long] * 3, [ctypes.c_long] * 5
_c.getenv.restype = ctypes.c_void_p


class FilterProgram(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


class Refusal(Exception):
    """This run must start plainly. The message says why."""


class Template:
    """What the parent knows of itself and of its libraries, so that each fork has little to do."""

    def __init__(self, at_start: set[str]) -> None:
        self._not_hidden = at_start | set(sys.builtin_module_names)
        self._names: set[str] = set()
        self._script = Script(sys.argv[0])
        # These are the variable's bytes in the environment that /proc shows, which os.environ does not write to.
        self._mark = (ctypes.c_char * len(os.environ[MARK])).from_address(_c.getenv(MARK.encode()))
        self._python_path = _python_path()
        self._generators = []
        self._numpy_generators = []

    def note_libraries(self, missing: set[str]) -> None:
        """`missing` are the modules that they tried to import. A program's own file would have been found there."""
        self._names = {name for name in {*sys.modules, *missing} if "." not in name} - self._not_hidden
        # Libraries such as Faker keep one of their own. Python reseeds the one behind random's functions.
        shared = getattr(sys.modules.get("random"), "_inst", None)
        self._generators += [each for each in _instances("random", "Random") if each is not shared]
        self._numpy_generators += [(each, each.state) for each in _instances("numpy.random", "BitGenerator")]

    def become(self, rulesets: list[int], seccomp_filter: str, terminal: str, folder: str, *fields: str) -> None:
        """
        `fields` are the place of the script in the command, the number of its words, the words, and the variables.
        Each of those is NAME=VALUE, or a NAME to remove. Limits and priority are inherited.
        """
        place, count = int(fields[0]), int(fields[1])
        command, variables = list(fields[2 : 2 + count]), fields[2 + count :]
        os.setsid()
        _confine(rulesets, seccomp_filter)
        os.chdir(folder)
        self._take_variables(variables)
        self._take_command(command, place)
        self._move_imports()
        self._reseed()
        _take_terminal(terminal)

    def take_script(self) -> None:
        """This comes last, since it may print the compiler's warnings."""
        self._script.change_to(sys.argv[0])

    def _take_variables(self, variables: tuple[str, ...]) -> None:
        for name, equals, value in (variable.partition("=") for variable in variables):
            if equals:
                os.environ[name] = value
            else:
                os.environ.pop(name, None)
        self._mark.raw = os.environ[MARK].encode()
        if "tempfile" in sys.modules:
            sys.modules["tempfile"].tempdir = None

    def _take_command(self, command: list[str], place: int) -> None:
        sys.argv[:] = command[place:]
        if hasattr(sys, "orig_argv"):
            sys.orig_argv[:] = command

    def _move_imports(self) -> None:
        folders = _python_path()
        hiding = hiding_file([script_folder(sys.argv[0]), *folders], self._names)
        if hiding:
            raise Refusal(f"the project's {hiding} has the name of a library that was loaded ahead")
        if folders != self._python_path:
            sys.path[:] = dict.fromkeys(folders + [each for each in sys.path if each not in self._python_path])

    def _reseed(self) -> None:
        """Each run must get numbers of its own from the random generators that libraries made in the parent."""
        for generator in self._generators:
            generator.seed()
        for generator, state in self._numpy_generators:
            if state["bit_generator"] == "MT19937":
                # The kind behind numpy.random's functions. Making a new one would copy many more of the parent's pages.
                key = state["state"]["key"]
                memoryview(key).cast("B")[:] = os.urandom(key.nbytes)
                generator.state = state
            else:
                generator.state = type(generator)().state


def _instances(module, name):
    """Looks among the objects that have been made since the last `gc.freeze`."""
    kind = getattr(sys.modules.get(module), name, None)
    return [each for each in gc.get_objects() if issubclass(type(each), kind)] if kind else []


def _confine(rulesets: list[int], seccomp_filter: str) -> None:
    """
    Confines a fork as server/hosted/confinement/confinement.ts confines a plain start. The parent was started under
    wider restrictions of the same kind, so a fork already cannot gain privileges.
    The filter is in hexadecimal. Either is empty where the kernel lacks it.
    """
    for ruleset in rulesets:
        _check(_syscall(LANDLOCK_RESTRICT_SELF, ruleset, 0))
    if seccomp_filter:
        instructions = bytes.fromhex(seccomp_filter)
        program = FilterProgram(len(instructions) // INSTRUCTION_BYTES, instructions)
        _check(_prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program), 0, 0))


def _check(result: int) -> None:
    if result == -1:
        raise OSError(ctypes.get_errno(), f"it could not be confined ({os.strerror(ctypes.get_errno())})")


def _take_terminal(terminal: str) -> None:
    """The standard streams stay as they are: the parent had a terminal too, so they are buffered for one."""
    # The first terminal that a session's leader opens becomes its controlling terminal.
    descriptor = os.open(terminal, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(descriptor, standard)
    os.close(descriptor)


def _python_path() -> list[str]:
    """It leaves out Termcade's own folder, which sitecustomize takes off sys.path."""
    return [os.path.abspath(each) for each in os.environ["PYTHONPATH"].split(os.pathsep) if each != TERMCADE_FOLDER]
