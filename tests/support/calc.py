"""Drives LibreOffice for the tests and benchmarks: headless, or in a window if there is a `window` argument.

Each line of input is a JSON list: the name of a method of `Calc`, then its arguments.
Each line of output is what the method returned. Cells are found by defined name.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.util import URL

SECONDS_TO_START: int = 120
SECONDS_TO_SETTLE: float = 0.7
FILTERS: dict[str, str] = {
    ".xlsx": "Calc MS Excel 2007 XML",
    ".xls": "MS Excel 97",
    ".ods": "calc8",
    ".csv": "Text - txt - csv (StarCalc)",
}


def options(**values: object) -> tuple[PropertyValue, ...]:
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def connect(address: str) -> Any:
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    deadline = time.monotonic() + SECONDS_TO_START
    while time.monotonic() < deadline:
        try:
            office = resolver.resolve(f"uno:{address}StarOffice.ComponentContext")
        except NoConnectException:
            time.sleep(0.2)
        else:
            return office.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", office)
    raise TimeoutError("LibreOffice did not start")


class Calc:
    def __init__(self, desktop: Any, has_window: bool) -> None:
        self.has_window: bool = has_window
        self.desktop: Any = desktop
        self.document: Any = None

    def named(self, name: str) -> Any:
        return self.document.NamedRanges.getByName(name).ReferredCells

    def open(self, path: str) -> None:
        if self.document is not None:
            self.document.close(True)
        # Loading on the bridge's own thread can deadlock with the window's.
        how = options(Hidden=not self.has_window, OnMainThread=self.has_window)
        self.document = self.desktop.loadComponentFromURL(Path(path).as_uri(), "_blank", 0, how)
        if self.has_window:
            time.sleep(SECONDS_TO_SETTLE * 4)
            self.press("Escape")  # A fresh profile shows a tip.

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], check=True)
        # On a busy machine the keys queue up, so wait until the cursor has come to rest.
        places: list[str] = []
        while len(places) < 3 or len(set(places[-3:])) > 1:
            time.sleep(SECONDS_TO_SETTLE / 2)
            places.append(self.document.CurrentSelection.AbsoluteName)

    def keys(self, text: str) -> None:
        self.xdotool("type", "--delay", "120", "--", text.replace("\n", "\r"))

    def press(self, keys: str) -> None:
        self.xdotool("key", "--delay", "200", *keys.split())

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", str(x), str(y), "click", "1")

    def photograph(self, path: str) -> None:
        subprocess.run(["import", "-window", "root", f"png24:{path}"], check=True)

    def fill(self, colour: int) -> None:
        """Does what the toolbar's fill colour does, which protection may forbid."""
        frame = self.document.CurrentController.Frame
        command = URL(Complete=".uno:BackgroundColor", Protocol=".uno:", Path="BackgroundColor")
        frame.queryDispatch(command, "", 0).dispatch(command, options(BackgroundColor=colour))

    def go(self, name: str, row: int, column: int) -> None:
        view, cells = self.document.CurrentController, self.named(name)
        view.setActiveSheet(cells.Spreadsheet)
        view.select(cells.getCellByPosition(column, row))
        # Selecting nothing leaves the cursor there, with no selection for Enter to stay inside.
        view.select(self.document.createInstance("com.sun.star.sheet.SheetCellRanges"))

    def cursor(self, name: str) -> list[int]:
        """The row and column of the active cell, counted from the corner of a name."""
        cell, corner = self.document.CurrentSelection.RangeAddress, self.named(name).RangeAddress
        return [cell.StartRow - corner.StartRow, cell.StartColumn - corner.StartColumn]

    def enter(self, name: str, row: int, column: int, content: str | int) -> float:
        """Types into a cell, and returns the seconds until the whole board can be read again."""
        cell, board = self.named(name).getCellByPosition(column, row), self.named("Board")
        if cell.CellProtection.IsLocked:
            raise PermissionError(f"{name} is locked at {row}, {column}")
        start = time.perf_counter()
        if isinstance(content, int):
            cell.Value = content
        else:
            cell.String = content
        self.document.calculate()
        board.getDataArray()
        return time.perf_counter() - start

    def overwrite(self, name: str, row: int, column: int, formula: str) -> None:
        """Changes a locked cell."""
        cells = self.named(name)
        cells.Spreadsheet.unprotect("")
        cells.getCellByPosition(column, row).Formula = formula

    def recalculate(self) -> None:
        self.document.calculateAll()

    def values(self, name: str) -> list[list[str]]:
        def shown(value: str | float | None) -> str:
            return f"{value:g}" if isinstance(value, float) else "#ERROR" if value is None else value.strip()

        return [[shown(value) for value in row] for row in self.named(name).getDataArray()]

    def save(self, path: str) -> None:
        self.document.storeToURL(Path(path).as_uri(), options(FilterName=FILTERS[Path(path).suffix]))


def main(profile: Path, has_window: bool) -> None:
    address = f"pipe,name=pencilmark{profile.name};urp;"
    command = ["soffice", "--norestore", f"-env:UserInstallation={profile.as_uri()}", f"--accept={address}"]
    command.append("--nodefault" if has_window else "--headless")
    if has_window:
        # It gives the window the keyboard, and ends with the X server.
        subprocess.Popen(["openbox"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as office:
        try:
            calc = Calc(connect(address), has_window)
        except TimeoutError:
            office.kill()
            raise
        try:
            for line in sys.stdin:
                method, *arguments = json.loads(line)
                print(json.dumps(getattr(calc, method)(*arguments)), flush=True)
        finally:
            if calc.document is not None:
                calc.document.close(True)
            calc.desktop.terminate()


if __name__ == "__main__":
    main(Path(sys.argv[1]), "window" in sys.argv[2:])
