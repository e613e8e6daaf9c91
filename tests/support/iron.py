"""Drives IronCalc, which follows Excel's semantics, by the same requests as `calc.py`."""

import json
import re
import sys
import zipfile
from typing import Any

import ironcalc


def place(address: str) -> tuple[int, int]:
    """The row and column of `$C$6`, from 1."""
    _, letters, row = address.split("$")
    return int(row), sum(26**power * (ord(letter) - ord("A") + 1) for power, letter in enumerate(reversed(letters)))


class Iron:
    def __init__(self) -> None:
        self.model: Any = None
        self.is_stale: bool = False
        self.names: dict[str, tuple[int, list[tuple[int, int]]]] = {}

    def open(self, path: str) -> None:
        with zipfile.ZipFile(path) as package:
            index = package.read("xl/workbook.xml").decode()
        sheets = re.findall(r'<sheet name="([^"]+)"', index)
        names = re.findall(r"<definedName name=\"(\w+)\">'?([^'!]+)'?!([^<]+)<", index)
        self.names = {
            name: (sheets.index(sheet), [place(end) for end in cells.split(":")]) for name, sheet, cells in names
        }
        self.model = ironcalc.load_from_xlsx(path, "en", "UTC", "en")
        self.is_stale = True

    def enter(self, name: str, row: int, column: int, content: str | int) -> float:
        sheet, ((top, left), *_) = self.names[name]
        self.model.update_cell_with_text(sheet, top + row, left + column, str(content))
        self.is_stale = True
        return 0.0

    def recalculate(self) -> None:
        self.model.evaluate()
        self.is_stale = False

    def values(self, name: str) -> list[list[str]]:
        def shown(value: str | float | None) -> str:
            return f"{value:g}" if isinstance(value, float) else (value or "").strip()

        if self.is_stale:
            self.recalculate()
        sheet, corners = self.names[name]
        (top, left), (bottom, right) = corners[0], corners[-1]
        rows, columns = range(top, bottom + 1), range(left, right + 1)
        return [[shown(self.model.get_cell_value(sheet, row, column)) for column in columns] for row in rows]


if __name__ == "__main__":
    iron = Iron()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(iron, method)(*arguments)), flush=True)
