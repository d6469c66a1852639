"""Times gspread's calls. At the prompt it takes a call and a count, and prints the milliseconds of each.

With a port as its argument, it sends every request to that port on loopback, where the replies are canned.
"""
import sys
import time
from typing import Any

import gspread
from google.oauth2.credentials import Credentials
from requests import PreparedRequest, Response
from requests.adapters import HTTPAdapter

ROW = ["Robin", "Cork", 725, "2026-12-25"]
CALLS = {
    "append_row": lambda worksheet: worksheet.append_row(ROW),
    "update_cell": lambda worksheet: worksheet.update_cell(worksheet.row_count // 4, 3, 750),
    "get_all_values": lambda worksheet: worksheet.get_all_values(),
}


class Loopback(HTTPAdapter):
    def send(self, request: PreparedRequest, **options: Any) -> Response:
        request.url = f"http://127.0.0.1:{sys.argv[1]}{request.path_url}"
        return super().send(request, **{**options, "proxies": {}})


client = gspread.authorize(Credentials("token"))
if len(sys.argv) > 1:
    getattr(client, "http_client", client).session.mount("https://", Loopback())
scores = client.open_by_key("bench").worksheet("scores")

while True:
    call, count = input("> ").split()
    times = []
    for _ in range(int(count)):
        began = time.perf_counter()
        CALLS[call](scores)
        times.append(round((time.perf_counter() - began) * 1000, 3))
    print(times)
