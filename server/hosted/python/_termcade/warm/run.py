"""Makes a fork into what a plain start of one run would be."""
import os
import sys
import termios

from . import interpreter
from .generators import Generators
from .origins import TERMCADE_FOLDER, hiding_file, script_folder

MARK = "TERMCADE_PROGRAM"
INPUT_FLAGS = 0


class Refusal(Exception):
    """This run must start plainly. The message says why."""


class Template:
    """What the parent knows once the libraries are in, so that each fork has little to do."""

    def __init__(self, at_start):
        self._names = {name for name in sys.modules.keys() - at_start if "." not in name}
        self._names -= set(sys.builtin_module_names)
        self._script = os.path.join(os.getcwd(), sys.argv[0])
        self._script_field = interpreter.find_script_field(self._script)
        self._mark = interpreter.first_value(MARK)
        self._python_path = _python_path()
        self._input_flags = termios.tcgetattr(0)[INPUT_FLAGS]
        self._generators = Generators()

    def become(self, terminal, folder, program, *variables):
        """Each of `variables` is NAME=VALUE, or a NAME to remove. Limits and priority are inherited."""
        os.setsid()
        os.chdir(folder)
        for name, equals, value in (variable.partition("=") for variable in variables):
            if equals:
                os.environ[name] = value
            else:
                os.environ.pop(name, None)
        self._mark.raw = os.environ[MARK].encode()
        if hasattr(sys, "orig_argv") and os.sep in program:
            sys.orig_argv[0] = program
        self._move_imports()
        self._move_script()
        self._generators.reseed()
        self._take(terminal)

    def _move_imports(self):
        folders = _python_path()
        hiding = hiding_file([script_folder(sys.argv[0]), *folders], self._names)
        if hiding:
            raise Refusal(f"the project's {hiding} has the name of a library that was loaded ahead")
        if folders != self._python_path:
            sys.path[:] = dict.fromkeys(folders + [each for each in sys.path if each not in self._python_path])

    def _move_script(self):
        script = os.path.join(os.getcwd(), sys.argv[0])
        if script == self._script:
            return
        if self._script_field is None:
            raise Refusal("this Python cannot be moved to a player's own folder")
        interpreter.set_script(self._script_field, script)

    def _take(self, terminal):
        """The standard streams stay as they are: the parent had a terminal too, so they are buffered for one."""
        # The first terminal that a session's leader opens becomes its controlling terminal.
        descriptor = os.open(terminal, os.O_RDWR)
        for standard in (0, 1, 2):
            os.dup2(descriptor, standard)
        os.close(descriptor)
        mode = termios.tcgetattr(0)
        mode[INPUT_FLAGS] = self._input_flags
        termios.tcsetattr(0, termios.TCSANOW, mode)


def _python_path():
    """Without Termcade's own folder, which sitecustomize takes off sys.path."""
    return [os.path.abspath(each) for each in os.environ["PYTHONPATH"].split(os.pathsep) if each != TERMCADE_FOLDER]
