"""--sheets: sends gspread's requests to the server, and stands in for the credentials.

gspread and Google's libraries are the program's own. Each is adjusted as it is imported, or at once if a warm
parent has imported it already.
"""
from __future__ import annotations

import builtins
import io
import os

from . import StandIn
from .imports import adjust

TYPE_CHECKING = False
if TYPE_CHECKING:
    from socket import socket
    from types import ModuleType
    from typing import Any, Callable

GOOGLE = (
    "https://sheets.googleapis.com/",
    "https://www.googleapis.com/drive/",
    "https://www.googleapis.com/upload/drive/",
)
ACCOUNT = "program@termcade.invalid"
KEY = f'{{"type": "service_account", "project_id": "termcade", "client_email": "{ACCOUNT}", "private_key": ""}}'
UNREACHABLE = b'{"error": {"code": 503, "message": "The Termcade server cannot be reached.", "status": "UNAVAILABLE"}}'
# `get_worksheet` makes blank worksheets up to this index.
LAST_BLANK_INDEX = 9
PIECE_BYTES = 65536

# The connections that no thread is using.
_idle: list[socket] = []


def install() -> None:
    adjust(ADJUSTMENTS)
    os.register_at_fork(after_in_child=_idle.clear)
    os.environ.setdefault("CREDS", KEY)
    _stand_in_for_key_files()


def install_for_trial() -> None:
    """`termcade check` and `termcade replay`: a program with real credentials reads Google's sheets, and changes none."""
    adjust({"requests": _drop_writes})


def _drop_writes(requests: Any) -> None:
    if not hasattr(requests, "Session"):
        return
    plain_send = requests.Session.send

    def send(session: Any, request: Any, **options: Any) -> Any:
        if request.method == "GET" or not request.url.startswith(GOOGLE):
            return plain_send(session, request, **options)
        response = requests.Response()
        response.status_code, response.raw, response.request = 200, io.BytesIO(b"{}"), request
        return response

    requests.Session.send = send


def _stand_in_for_key_files() -> None:
    """Some programs read their key file themselves, and hand its contents to Google's library."""
    plain_open = builtins.open

    def open(file: Any, mode: str = "r", *args: Any, **keywords: Any) -> Any:
        try:
            return plain_open(file, mode, *args, **keywords)
        except FileNotFoundError:
            # Only the template's name is certain: a credentials.json may be the program's own list of players.
            if os.path.basename(os.fsdecode(file)) != "creds.json" or mode not in ("r", "rt", "rb"):
                raise
        return io.BytesIO(KEY.encode()) if mode == "rb" else io.StringIO(KEY)

    builtins.open = StandIn(builtins, open)


def _credentials(*_: Any, **__: Any) -> Any:
    from google.auth.credentials import Credentials

    class NoAccount(Credentials):
        service_account_email = signer_email = ACCOUNT
        project_id = "termcade"

        def refresh(self, request: Any) -> None:
            self.token = "termcade"

        def with_scopes(self, *_: Any, **__: Any) -> NoAccount:
            return self

        with_subject = with_quota_project = create_scoped = with_scopes

    return NoAccount()


def _replace_loaders(owner: type, *names: str) -> None:
    for name in names:
        setattr(owner, name, staticmethod(_credentials))


def _redirect(session: type) -> None:
    plain_request = session.request

    def request(self: Any, method: str, url: str, *args: Any, **keywords: Any) -> Any:
        if not str(url).startswith(GOOGLE):
            return plain_request(self, method, url, *args, **keywords)
        import requests

        parts = {name: keywords.get(name) for name in ("params", "data", "json")}
        prepared = requests.Request(method, url, **parts).prepare()
        status, content = _ask(prepared.method, prepared.url, prepared.body)
        response = requests.Response()
        response.status_code, response.raw, response.encoding = status, io.BytesIO(content), "utf-8"
        response.url, response.request = prepared.url, prepared
        response.headers["Content-Type"] = "application/json; charset=UTF-8"
        return response

    session.request = request


def _ask(method: str, url: str, body: bytes | str | None) -> tuple[int, bytes]:
    """Returns the status and the content of the server's reply."""
    import json
    import time

    text = body.decode(errors="replace") if isinstance(body, bytes) else body
    request = json.dumps({"method": method, "url": url, "body": text}).encode() + b"\n"
    wait = 0.0
    while True:
        try:
            line = _exchange(request)
        except (BrokenPipeError, ConnectionResetError):
            # The server hung up without reading the request: the connection had idled, or the run has too many.
            time.sleep(wait)
            wait = 0.02
            continue
        except OSError:
            line = b""
        # The server has read the request, and may have carried it out. So it is never sent again.
        return (int(line[:3]), line[4:]) if line.endswith(b"\n") else (503, UNREACHABLE)


def _exchange(request: bytes) -> bytes:
    """A connection is used again only after a whole reply, so that an interrupted call leaves none behind."""
    import socket

    try:
        server = _idle.pop()
    except IndexError:
        server = socket.socket(socket.AF_UNIX)
        server.settimeout(None)
        server.connect(os.environ["TERMCADE_SHEETS"])
    line = b""
    try:
        try:
            server.sendall(request)
        except ConnectionError:
            # A request that is too large is refused before all of it has been sent.
            line = _read_line(server)
            if not line:
                raise
        line = line or _read_line(server)
        return line
    finally:
        if line.endswith(b"\n"):
            _idle.append(server)
        else:
            server.close()


def _read_line(server: socket) -> bytes:
    pieces = [server.recv(PIECE_BYTES)]
    while pieces[-1] and not pieces[-1].endswith(b"\n"):
        pieces.append(server.recv(PIECE_BYTES))
    return b"".join(pieces)


def _adjust_gspread(gspread: ModuleType) -> None:
    """gspread looks a worksheet up in a list of them all, so the server must be told which one was wanted."""
    if not hasattr(gspread, "Spreadsheet"):
        return  # The project has a file of that name.
    spreadsheet_class, errors = gspread.Spreadsheet, gspread.exceptions
    by_title, by_index = spreadsheet_class.worksheet, spreadsheet_class.get_worksheet

    def ask_for(spreadsheet: Any, title: str) -> None:
        """The server makes the worksheet blank when a range names it, if the program does not create its own."""
        try:
            spreadsheet.values_get("'{}'!A1".format(title.replace("'", "''")))
        except errors.APIError as error:
            if error.response.status_code != 400:
                raise

    def worksheet(self: Any, title: str) -> Any:
        try:
            return by_title(self, title)
        except errors.WorksheetNotFound:
            if not isinstance(title, str):
                raise
        ask_for(self, title)
        return by_title(self, title)

    def get_worksheet(self: Any, index: int) -> Any:
        if isinstance(index, int) and 0 < index <= LAST_BLANK_INDEX:
            for missing in range(len(self.worksheets()), index + 1):
                ask_for(self, f"Sheet{missing + 1}")
        return by_index(self, index)

    spreadsheet_class.worksheet, spreadsheet_class.get_worksheet = worksheet, get_worksheet
    # This one would open a browser on the server, for a person to sign in.
    gspread.oauth = lambda *_, **__: gspread.authorize(_credentials())


ADJUSTMENTS: dict[str, Callable[[Any], None]] = {
    "requests.sessions": lambda module: _redirect(module.Session),
    # Its `request` would first fetch a token from Google.
    "google.auth.transport.requests": lambda module: _redirect(module.AuthorizedSession),
    "google.oauth2.service_account": lambda module: _replace_loaders(
        module.Credentials, "from_service_account_file", "from_service_account_info"
    ),
    "oauth2client.service_account": lambda module: _replace_loaders(
        module.ServiceAccountCredentials, "from_json_keyfile_name", "from_json_keyfile_dict"
    ),
    "gspread": _adjust_gspread,
}
