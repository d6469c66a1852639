"""Makes each call that students' programs make, checks its result, and prints gspread's version."""
import warnings
from typing import Callable

import gspread
from google.oauth2.service_account import Credentials

warnings.simplefilter("ignore")
credentials = Credentials.from_service_account_file("creds.json").with_scopes(["https://www.googleapis.com/auth/drive"])
client = gspread.authorize(credentials)
book = client.open("club")


def same(found: object, expected: object) -> None:
    assert found == expected, f"{found!r} is not {expected!r}"


def refused(call: Callable[[], object], kind: type, text: str = "") -> None:
    try:
        call()
    except kind as error:
        assert text in str(error), str(error)
    else:
        raise AssertionError(f"No {kind.__name__}")


scores = book.worksheet("scores")
same((book.title, scores.title, scores.row_count, scores.col_count), ("club", "scores", 1000, 26))
same((book.sheet1.title, book.get_worksheet(0).title), ("scores", "scores"))
same(scores.get_all_records(), [{"name": "Zoë", "score": 12}])

scores.append_row(["007", 5])
scores.append_rows([["Bob", "9"], ["Ada", "30"]], value_input_option="USER_ENTERED")
scores.insert_row(["Eve", 7], 2)
same(scores.get_all_values(), [["name", "score"], ["Eve", "7"], ["Zoë", "12"], ["007", "5"], ["Bob", "9"], ["Ada", "30"]])
same(scores.col_values(2), ["score", "7", "12", "5", "9", "30"])
same(scores.row_values(3), ["Zoë", "12"])
same((scores.cell(3, 1).value, scores.acell("B3").value, scores.acell("C3").value or ""), ("Zoë", "12", ""))
same((scores.find("Bob").row, [cell.address for cell in scores.findall("9")]), (5, ["B5"]))

scores.update_cell(2, 2, "0100")
scores.update_acell("A2", "Eva")
scores.sort((2, "des"), range="A2:B6")
same(scores.get("A2:B"), [["Eva", "100"], ["Ada", "30"], ["Zoë", "12"], ["Bob", "9"], ["007", "5"]])
scores.delete_rows(5, 6)
# Version 6 has no delete_row.
getattr(scores, "delete_row", scores.delete_rows)(2)
same(scores.col_values(1), ["name", "Ada", "Zoë"])

scores.update("C1:C2", [["city"], ["Cork"]])
scores.update("C3", [["Oslo"]])
scores.batch_update([{"range": "D1", "values": [["won"]]}, {"range": "D2:D3", "values": [[True], [False]]}])
same(scores.row_values(3), ["Zoë", "12", "Oslo", "FALSE"])
cells = scores.range("B2:B3")
for cell in cells:
    cell.value = int(cell.value) + 1
scores.update_cells(cells)
scores.format("A1:D1", {"textFormat": {"bold": True}})
scores.insert_cols([["rank", 1, 2]], 1)
scores.delete_columns(4)
same(scores.get_all_values(), [["rank", "name", "score", "won"], ["1", "Ada", "31", "TRUE"], ["2", "Zoë", "13", "FALSE"]])
refused(lambda: scores.update_acell("E1", "=SUM(C2:C3)"), gspread.exceptions.APIError, "do not support formulas")
refused(lambda: scores.update_cell(2000, 1, "far"), gspread.exceptions.APIError, "exceeds grid limits")

refused(lambda: book.worksheet("round 1"), gspread.exceptions.WorksheetNotFound)
added = book.add_worksheet(title="round 1", rows="5", cols="2")
book.worksheet("round 1").add_rows(5)
same((book.worksheet("round 1").row_count, [each.title for each in book.worksheets()]), (10, ["scores", "round 1"]))
book.values_update("'round 1'!A1", params={"valueInputOption": "RAW"}, body={"values": [["a", "b"]]})
book.values_clear("'round 1'!A1")
same(added.get_all_values(), [["", "b"]])
book.del_worksheet(added)
scores.clear()
same((scores.col_values(1), len(book.worksheets())), ([], 1))

refused(lambda: client.open("other"), gspread.exceptions.SpreadsheetNotFound)
other = client.create("other")
same(client.open_by_url(other.url).title, "other")
client.del_spreadsheet(other.id)
same([each.title for each in client.openall()], ["club"])
print("All agree with gspread", gspread.__version__)
