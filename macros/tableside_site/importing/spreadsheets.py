"""CSV, TSV and xlsx."""

import csv
import io
import re
import warnings
import zipfile
from _csv import Reader
from collections import Counter
from datetime import date

from tableside_site.faults import SiteError
from tableside_site.importing.drafts import Draft, Line
from tableside_site.importing.grids import read_grid
from tableside_site.importing.spans import is_range, is_roll_heading

MAX_CELLS = 500_000
MAX_UNPACKED = 100_000_000
_DELIMITERS = "\t;|,"


def read_delimited(text: str, file: str) -> list[Draft] | None:
    """None if no delimiter splits the lines, as in a plain list."""
    stated = re.match(r'"?sep=(.)"?.*', text)
    text = text[stated.end() :] if stated else text
    delimiter = stated[1] if stated else max(_DELIMITERS, key=lambda d: _fit(text, d))
    if not _fit(text, delimiter)[1]:
        return None
    lines = _split(text, delimiter, file)
    rejoined = _rejoin(lines, delimiter)
    for line in lines:
        # A spreadsheet's guard against formulas, which our own CSV has too.
        line.cells = [re.sub(r"^'(?=[=+@-])", "", cell) for cell in line.cells]
    drafts = read_grid(lines, file)
    for draft in drafts[:1] if rejoined else ():
        draft.note(f"Kept “{delimiter}” as text in the last column of line {', '.join(rejoined)}.")
    return drafts


def lone_cells(text: str, file: str) -> list[Line]:
    """The lines of a one-column CSV, without the quotes around them."""
    return [Line(line.number, line.cells or [""]) for line in _split(text, "\x1f", file)]


def _reader(text: str, delimiter: str, strict: bool) -> Reader:
    csv.field_size_limit(max(len(text) + 1, csv.field_size_limit()))
    source = io.StringIO(text, newline="")
    return csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows start with a range when split so, and how many agree on their width."""
    rows = [row for row in _reader(text[:100_000], delimiter, False) if any(row)]
    filled = [[cell for cell in row if cell.strip()] for row in rows]
    ranged = sum(len(cells) > 1 and is_range(cells[0]) for cells in filled)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    agreed = max(widths.values(), default=0)
    splits = (ranged and 2 * ranged >= len(rows) - 2) or 3 * agreed >= 2 * len(rows)
    return ranged, agreed if splits else 0


def _split(text: str, delimiter: str, file: str) -> list[Line]:
    # Spaces after a closing quote are harmless, but the strict reader would refuse them.
    text = re.sub(rf'" +(?=[{re.escape(delimiter)}\r\n]|$)', '"', text)
    lines, reader, start = [], _reader(text, delimiter, True), 1
    try:
        for cells in reader:
            lines.append(Line(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        raise SiteError(
            f"{file}:{start}: A quote opens here and does not close at the end of its cell. "
            'Put the whole cell in quotes, and write a quote inside it as "".'
        ) from None
    return lines


def _rejoin(lines: list[Line], delimiter: str) -> list[str]:
    """Cells past the last column are text whose delimiter was not quoted. Gives their lines."""
    wide = [line for line in lines if len(line.filled) > 1]
    if not wide:
        return []
    headed = not is_range(wide[0].filled[0])
    if headed and any(not is_range(line.filled[0]) for line in wide[1:]):
        return []  # Several tables, perhaps, each of its own width.
    width = len(wide[0].cells) if headed else min(len(line.cells) for line in wide)
    long = [line for line in wide if any(line.cells[width:])]
    for line in long:
        extra = [cell for cell in line.cells[width - 1 :] if cell]
        joined = f"{delimiter} ".join(extra)
        line.cells[width - 1 :] = [re.sub(r"(?<=\d), (?=\d{3}\b)", ",", joined)]
    return [str(line.number) for line in long]


def read_workbook(contents: bytes, file: str) -> list[Draft]:
    drafts = []
    for name, lines in _sheets(contents, file).items():
        for draft in read_grid(lines, file):
            if not re.fullmatch(r"(sheet|tabelle|feuil|hoja) ?\d*", name, re.IGNORECASE):
                draft.title = draft.title or name
            drafts.append(draft)
    return drafts


def _sheets(contents: bytes, file: str) -> dict[str, list[Line]]:
    import openpyxl  # Slow to import, and wanted by this command alone.

    sheets: dict[str, list[Line]] = {}
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(contents)).filelist)
        if unpacked > MAX_UNPACKED:
            raise SiteError(f"{file}: This unpacks past the limit of {MAX_UNPACKED:,} bytes.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(contents), read_only=True, data_only=kept)
                for kept in (True, False)
            )
            cells = 0
            for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
                for either in (sheet, written):
                    either.reset_dimensions()
                rows = zip(sheet.values, written.values, strict=True)
                for number, (row, raw) in enumerate(rows, 1):
                    cells += len(row) or 1
                    if cells > MAX_CELLS:
                        raise SiteError(f"{file}: This is past the limit of {MAX_CELLS:,} cells.")
                    # A formula that no spreadsheet has worked out yet stays as its text.
                    words = [_words(b if a is None else a) for a, b in zip(row, raw, strict=True)]
                    sheets.setdefault(sheet.title, []).append(Line(number, words))
            _fill_merged(sheets, contents, file)
    except SiteError:
        raise
    except Exception:  # A damaged workbook can fail in any of the parsers under openpyxl.
        raise SiteError(
            f"{file}: This is no workbook, or a damaged one. Save it as xlsx."
        ) from None
    return sheets


def _fill_merged(sheets: dict[str, list[Line]], contents: bytes, file: str) -> None:
    """A cell that is merged down several rows belongs to each of them."""
    import openpyxl
    from openpyxl.worksheet.cell_range import CellRange

    parts = zipfile.ZipFile(io.BytesIO(contents))
    merges = [
        CellRange(found.decode()).size
        for name in parts.namelist()
        for found in re.findall(rb"mergeCell\s+ref=[\"']([^\"']+)", parts.read(name))
    ]
    if sum(size["rows"] * size["columns"] for size in merges) > MAX_CELLS:
        raise SiteError(f"{file}: This is past the limit of {MAX_CELLS:,} cells.")
    if all(size["rows"] == 1 for size in merges):
        return
    # Only the slower way of loading tells which sheet has which.
    for sheet in openpyxl.load_workbook(io.BytesIO(contents)).worksheets:
        for merged in sheet.merged_cells.ranges:
            at, lines = merged.min_col - 1, sheets.get(sheet.title, [])
            spanned = lines[merged.min_row - 1 : merged.max_row]
            if not spanned or at >= len(spanned[0].cells):
                continue
            words = spanned[0].cells[at]
            if any(spanned[0].cells[:at]) or not (is_range(words) or is_roll_heading(words)):
                for line in (line for line in spanned[1:] if line.filled):
                    line.cells += [""] * (at + 1 - len(line.cells))
                    line.cells[at] = words


def _words(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
