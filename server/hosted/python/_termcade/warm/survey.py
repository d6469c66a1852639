"""Reads a program, without running it, for the libraries that it imports as it starts."""
import ast
import os
import sys
import warnings
from importlib.machinery import PathFinder

from .order import picks_by_order
from .origins import TERMCADE_FOLDER, find, is_library, script_folder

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


def survey():
    """server/hosted/warm/errands.ts says what the answer holds."""
    script = sys.argv[0]
    if not os.path.isfile(script):
        return {"refused": f"there is no file {script}"}
    warnings.simplefilter("ignore")
    sys.path.insert(0, script_folder(script))
    program = Program()
    try:
        program.gather(script, None)
        pick = picks_by_order(program.nodes)
        program.read_imports(script)
    except Exception as error:
        return {"refused": f"its imports could not be read ({type(error).__name__})"}
    return {
        "libraries": program.libraries,
        "present": [each for each in program.libraries if is_present(*each)],
        "changeTimes": program.change_times,
        "setsScene": any(changes_scene(node) for _, node in program.nodes),
        "picksByOrder": pick and f"{os.path.basename(pick[0])}, line {pick[1]}",
    }


def is_present(module, *names):
    """Tells whether the import has nothing left to do, because another library has done it."""
    members = getattr(sys.modules.get(module), "__dict__", None)
    return members is not None and all(name in members for name in names)


class Program:
    """`package` is always that of the file which is being read, and None for the script itself."""

    def __init__(self):
        self.trees = {}
        self.nodes = []
        self.change_times = {}
        self.libraries = []
        self._read = set()

    def gather(self, path, package):
        """Parses a file, and all of the project's files that it may ever import."""
        if path in self.trees:
            return
        self.trees[path] = ast.Module([], [])
        try:
            with open(path, "rb") as file:
                self.change_times[os.path.abspath(path)] = str(os.fstat(file.fileno()).st_mtime_ns)
                self.trees[path] = ast.parse(file.read())
        except (OSError, SyntaxError, ValueError):
            return  # The run itself shows the error.
        for node in ast.walk(self.trees[path]):
            self.nodes.append((path, node))
            for module, names in imports_of(node, package):
                for own in own_sources(module, names) or []:
                    self.gather(*own)

    def read_imports(self, script):
        try:
            self._read_file(script, None, certain=True)
        except SceneChanged:
            pass

    def _read_file(self, path, package, certain):
        if path not in self._read:
            self._read.add(path)
            self._read_statements(self.trees[path].body, package, certain)

    def _read_statements(self, statements, package, certain):
        """A library that is imported only on some condition is left to the run."""
        for statement in statements:
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                for module, names in imports_of(statement, package):
                    sources = own_sources(module, names)
                    if sources is None and certain:
                        self.libraries.append([module, *names])
                    for own in sources or []:
                        self._read_file(*own, certain)
            elif isinstance(statement, ast.Try):
                self._read_statements(statement.body + statement.orelse + statement.finalbody, package, certain)
            elif isinstance(statement, ast.If):
                always = package is None and ast.unparse(statement.test) == "__name__ == '__main__'"
                self._read_statements(statement.body, package, certain and always)
                self._read_statements(statement.orelse, package, False)
            elif not isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                if any(map(changes_scene, ast.walk(statement))):
                    raise SceneChanged


def imports_of(node, package):
    """Lists the modules that a statement imports, each with the names that it takes from there."""
    if isinstance(node, ast.Import):
        return [(alias.name, []) for alias in node.names]
    if not isinstance(node, ast.ImportFrom):
        return []
    base = package.rsplit(".", node.level - 1)[0] if node.level and package else ""
    return [(".".join(filter(None, (base, node.module))), [alias.name for alias in node.names])]


def own_sources(module, names):
    """Lists the project's files that an import runs, each with its package. It returns None for a library."""
    top = module.partition(".")[0]
    spec = find(top) if top and top not in NEVER else None
    if not spec:
        return [(SCORES, "")] if top == "termcade" else []
    if is_library(spec):
        return None
    return [source for each in [module, *(f"{module}.{name}" for name in names)] for source in own_files(each)]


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
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        owner = dotted(getattr(node.func, "value", None))
        return name in SETS_THE_SCENE or (owner in SHARED_STATE and name not in READS)
    if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
        return dotted(node.value) in SHARED_STATE | REPLACEABLE
    return False


def dotted(node):
    """Gives a name such as `os.environ`. For anything else, it gives what is no name."""
    return f"{dotted(node.value)}.{node.attr}" if isinstance(node, ast.Attribute) else getattr(node, "id", "")
