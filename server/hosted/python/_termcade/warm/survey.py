"""Reads a program, without running it, for the libraries that it imports as it starts.

It runs in a process of its own, and prints a line for each import: the module, and the names taken from it.
"""
import os
import sys

from .origins import TERMCADE_FOLDER, find, is_installed, is_library, script_folder

# The project may be on PYTHONPATH, and have a file with the name of a module that we use.
PATH = sys.path[:]
sys.path[:] = filter(is_installed, PATH)
import ast  # noqa: E402
import warnings  # noqa: E402
from importlib.machinery import PathFinder  # noqa: E402

# A statement with one of these may change what a later import does, so nothing after it is loaded ahead.
SETS_THE_SCENE = {"putenv", "load_dotenv", "chdir", "addsitedir", "setlocale", "patch_all", "monkey_patch"}
SHARED_STATE = {"os.environ", "environ", "sys.path", "sys.meta_path", "sys.modules", "sys.argv"}
REPLACEABLE = {"sys", "os", "time", "builtins"}
READS = {"get", "copy", "keys", "items"}
# These act when they are imported, or note which process and terminal they are in.
NEVER = {"__main__", "antigravity", "this", "readline", "rlcompleter", "multiprocessing", "tkinter", "turtle"}
# Only a run has this module on its path.
SCORES = os.path.join(TERMCADE_FOLDER, "termcade.py")


class SceneChanged(Exception):
    pass


def report_and_exit(script):
    if sys.version_info < (3, 9):
        give_up("it needs Python 3.9 or later")
    if not os.path.isfile(script):
        give_up(f"there is no file {script}")
    warnings.simplefilter("ignore")
    sys.path[:] = [script_folder(script), *PATH]
    try:
        read_file(script, None, set(), certain=True)
    except SceneChanged:
        pass
    except Exception as error:
        give_up(f"its imports could not be read ({type(error).__name__})")
    sys.stdout.flush()
    os._exit(0)


def give_up(reason):
    print(reason, file=sys.stderr, flush=True)
    os._exit(1)


def read_file(path, package, seen, certain):
    """`package` is None for the script itself."""
    if path in seen:
        return
    seen.add(path)
    try:
        with open(path, "rb") as file:
            statements = ast.parse(file.read()).body
    except (OSError, SyntaxError, ValueError):
        return  # The run itself shows the error.
    read_statements(statements, package, seen, certain)


def read_statements(statements, package, seen, certain):
    """A library that is imported only on some condition is left to the run."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                follow(alias.name, [], seen, certain)
        elif isinstance(statement, ast.ImportFrom):
            base = package.rsplit(".", statement.level - 1)[0] if statement.level and package else ""
            module = ".".join(filter(None, (base, statement.module)))
            follow(module, [alias.name for alias in statement.names], seen, certain)
        elif isinstance(statement, ast.Try):
            read_statements(statement.body + statement.orelse + statement.finalbody, package, seen, certain)
        elif isinstance(statement, ast.If):
            always = package is None and ast.unparse(statement.test) == "__name__ == '__main__'"
            read_statements(statement.body, package, seen, certain and always)
            read_statements(statement.orelse, package, seen, False)
        elif not isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            if any(map(changes_scene, ast.walk(statement))):
                raise SceneChanged


def follow(module, names, seen, certain):
    top = module.partition(".")[0]
    spec = find(top) if top and top not in NEVER else None
    if spec and is_library(spec):
        if certain:
            print("import", module, *names)
    elif spec:
        for own in [module] + [f"{module}.{name}" for name in names]:
            for path, package in own_files(own):
                read_file(path, package, seen, certain)
    elif top == "termcade":
        read_file(SCORES, "", seen, certain)


def own_files(module):
    """The source files that importing it runs, each with its package."""
    name, folders = "", None
    for part in module.split("."):
        package, name = name, f"{name}.{part}" if name else part
        # By its last part alone, because the packages above it are not imported.
        spec = PathFinder.find_spec(part, folders) if package else find(part)
        if not spec:
            return
        folders = list(spec.submodule_search_locations or [])
        if spec.has_location and spec.origin.endswith(".py"):
            yield spec.origin, name if folders else package


def changes_scene(node):
    if isinstance(node, ast.Call):
        owner, _, name = ast.unparse(node.func).rpartition(".")
        return name in SETS_THE_SCENE or (owner in SHARED_STATE and name not in READS)
    if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
        return ast.unparse(node.value) in SHARED_STATE | REPLACEABLE
    return False
