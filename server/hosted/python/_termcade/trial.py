"""`termcade check` and `termcade replay`: a program with real credentials reads Google's sheets, and changes none."""
from __future__ import annotations

import io

from .imports import adjust
from .sheets import GOOGLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def install() -> None:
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
