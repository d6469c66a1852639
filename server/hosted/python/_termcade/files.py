"""Helps the server to keep a program's files.

The server can see that a file has changed, but not who changed it, nor what it held just before it was emptied. So
each run notes both. Under --own-files the shared files are links into another folder, and the server makes and
follows those a moment late. So a run keeps its own links up to date, and what it does to one, it does to the file.

A shelf that was never closed saves itself as Python exits. By then nothing can be imported, and the built-in `open`
is gone, so this module gets all that it needs at the start.
"""
import errno
import os
import sys
from io import open

from . import StandIn

_WRITING = os.O_WRONLY | os.O_RDWR
_replace, _remove = os.replace, os.remove


def install() -> None:
    folder = _Folder(os.environ)
    sys.addaudithook(folder.hear)
    if folder.shared:
        for name in ("rename", "replace"):
            _stand_in(name, 2, folder.move)
        for name in ("remove", "unlink"):
            _stand_in(name, 1, folder.remove)


def _stand_in(name: str, count: int, act) -> None:
    """`act` gets `count` paths, and returns False if they are none of its business."""
    original = getattr(os, name)

    def replacement(*paths, **keywords):
        if keywords or len(paths) != count or not act(*paths):
            original(*paths, **keywords)

    replacement.__name__ = name
    setattr(os, name, StandIn(os, replacement))


class _Folder:
    def __init__(self, env) -> None:
        self.root = env["TERMCADE_FOLDER"] + os.sep
        self.notes = env["TERMCADE_FILE_NOTES"]
        self.largest = int(env["TERMCADE_LARGEST_FILE"])
        self.shared = env.get("TERMCADE_SHARED_FOLDER")
        self.kept = env.get("TERMCADE_SHARED_FILES")
        self.left_out = env.get("TERMCADE_LEFT_OUT")
        if self.shared:
            import fcntl
            import re

            self.fcntl, self.re = fcntl, re

    def hear(self, event: str, arguments: tuple) -> None:
        if event == "open":
            self._before_open(arguments[0], arguments[2])
        elif event == "sqlite3.connect" and not _is_special_to_sqlite(arguments[0]):
            self._before_open(arguments[0], os.O_RDWR | os.O_CREAT)
        elif event == "os.rename":
            self._before_open(arguments[1], os.O_WRONLY)

    def move(self, source, target) -> bool:
        self._before_open(source, os.O_RDONLY)
        old, new = self._name_of(source), self._name_of(target)
        was_shared = old is not None and self._is_link(old)
        is_shared = new is not None and self._is_shared(new)
        if not (was_shared or is_shared) or os.path.isdir(source) or os.path.isdir(target):
            return False
        if not os.path.isfile(source) or not os.path.isdir(os.path.dirname(os.path.abspath(target))):
            return False
        if is_shared:
            os.makedirs(os.path.dirname(self._twin(new)), exist_ok=True)
            _quietly(self._note, new, None)
        self._with_links_held(_move_file, self._twin(old) if was_shared else source, self._twin(new) if is_shared else target)
        if was_shared and old != new:
            self._with_links_held(self._drop_link, old)
            # Another run may have made that file anew already.
            _quietly(self._link, old, os.O_RDONLY)
        if is_shared and not self._is_link(new):
            _quietly(_remove, target)
            _quietly(os.symlink, self._twin(new), target)
        return True

    def remove(self, path) -> bool:
        self._before_open(path, os.O_RDONLY)
        name = self._name_of(path)
        if name is None or not self._is_link(name) or not os.path.exists(path):
            return False
        _remove(path)
        _quietly(_remove, self._twin(name))
        return True

    def _before_open(self, path, flags: int) -> None:
        if not (self.shared or flags & _WRITING):
            return
        try:
            name = self._name_of(path)
            if name is not None and self.shared:
                self._link(name, flags)
            if name is not None and flags & _WRITING:
                self._note(name, self._content_of(name) if flags & os.O_TRUNC else None)
        except (OSError, ValueError):
            # The program's own call will fail too, and say why.
            pass

    def _link(self, name: str, flags: int) -> None:
        """Links a shared file that is about to be opened, so that the program cannot make a file of its own there."""
        path, twin = self.root + name, self._twin(name)
        if os.path.exists(path) or (os.path.islink(path) and not self._is_link(name)):
            return
        creates = flags & (os.O_CREAT | os.O_EXCL) == os.O_CREAT
        if not (creates or os.path.isfile(twin)):
            if flags & os.O_EXCL and self._is_link(name):
                self._with_links_held(self._drop_link, name)
        elif self._is_shared(name) and os.path.isdir(os.path.dirname(path)):
            # The file comes first, because the server removes a link that leads to nothing.
            if creates:
                self._with_links_held(_create, twin)
            _quietly(os.symlink, twin, path)

    def _drop_link(self, name: str) -> None:
        """The note tells links.ts that this is no deletion, in case another run renames the file back."""
        _quietly(self._note, name + "/", None)
        _quietly(_remove, self.root + name)

    def _with_links_held(self, act, *paths) -> None:
        """Without this lock, links.ts could find a file missing and remove a link to it just after it was made, or throw
        away the note about a link that is yet to be dropped."""
        descriptor = os.open(self.shared, os.O_RDONLY)
        try:
            self.fcntl.flock(descriptor, self.fcntl.LOCK_SH)
            act(*paths)
        finally:
            os.close(descriptor)

    def _note(self, name: str, content) -> None:
        """watched-run.ts reads the notes. With no `content`, the note only has to be there."""
        note = os.path.join(self.notes, name.replace("%", "%25").replace("/", "%2F"))
        if content is not None or not os.path.exists(note):
            with open(note, "wb") as file:
                file.write(content or b"")

    def _content_of(self, name: str) -> bytes:
        path = self.root + name
        if not os.path.isfile(path) or os.path.getsize(path) > self.largest:
            return b""
        with open(path, "rb") as file:
            return file.read()

    def _name_of(self, path):
        """Gives the path from the program's folder, or None for a descriptor or a path outside it."""
        if not isinstance(path, (str, bytes, os.PathLike)):
            return None
        full = os.path.abspath(os.fsdecode(path))
        return full[len(self.root):] if full.startswith(self.root) else None

    def _twin(self, name: str) -> str:
        return os.path.join(self.shared, name)

    def _is_link(self, name: str) -> bool:
        return _quietly(os.readlink, self.root + name) == self._twin(name)

    def _is_shared(self, name: str) -> bool:
        return bool(self.re.search(self.kept, name)) and not self.re.search(self.left_out, name)


def _is_special_to_sqlite(database) -> bool:
    return not isinstance(database, (str, bytes, os.PathLike)) or os.fsdecode(database).startswith((":memory:", "file:"))


def _create(path: str) -> None:
    """A file that is there already is not opened, since closing it would give up SQLite's locks on it."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o666))
    except FileExistsError:
        pass


def _move_file(source, target) -> None:
    try:
        _replace(source, target)
    except OSError as error:
        # In a sandbox the two folders are on different mounts.
        if error.errno != errno.EXDEV:
            raise
        beside = os.path.join(os.path.dirname(target), ".termcade-" + os.urandom(8).hex())
        with open(source, "rb") as original, open(beside, "wb") as copy:
            copy.writelines(original)
        os.chmod(beside, os.stat(source).st_mode)
        _replace(beside, target)
        _remove(source)


def _quietly(act, *paths):
    """The server, or another tab, may have done the same already."""
    try:
        return act(*paths)
    except OSError:
        return None
