"""Makes a fork into what a plain start of one run would be."""
from __future__ import annotations

import os
import sys

from . import interpreter
from .confinement import confine
from .generators import Generators
from .origins import TERMCADE_FOLDER, hiding_file, script_folder
from .precompile import file_to_run

MARK = "TERMCADE_PROGRAM"


class Refusal(Exception):
    """This run must start plainly. The message says why."""


class Template:
    """What the parent knows of itself and of its libraries, so that each fork has little to do."""

    def __init__(self, at_start: set[str]) -> None:
        self._not_hidden = at_start | set(sys.builtin_module_names)
        self._names: set[str] = set()
        self._script = interpreter.Script(sys.argv[0])
        self._mark = interpreter.first_value(MARK)
        self._python_path = _python_path()
        self._generators = Generators()

    def note_libraries(self, missing: set[str]) -> None:
        """`missing` are the modules that they tried to import. A program's own file would have been found there."""
        self._names = {name for name in {*sys.modules, *missing} if "." not in name} - self._not_hidden
        self._generators.find_new()

    def become(self, rulesets: list[int], seccomp_filter: str, terminal: str, folder: str, *fields: str) -> None:
        """
        `fields` are the place of the script in the command, the number of its words, the words, and the variables.
        Each of those is NAME=VALUE, or a NAME to remove. Limits and priority are inherited.
        """
        place, count = int(fields[0]), int(fields[1])
        command, variables = list(fields[2 : 2 + count]), fields[2 + count :]
        os.setsid()
        confine(rulesets, seccomp_filter)
        os.chdir(folder)
        self._take_variables(variables)
        self._take_command(command, place)
        self._move_imports()
        self._generators.reseed()
        _take_terminal(terminal)

    def take_script(self) -> None:
        """This comes last, since it may print the compiler's warnings."""
        self._script.change_to(file_to_run(os.path.join(os.getcwd(), sys.argv[0])), sys.argv[0])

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
