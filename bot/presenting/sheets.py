"""A table as a file for a spreadsheet: CSV, or Excel's own format. Other people's text must not act on either."""

import csv
import io
import re
import zipfile
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from html import escape
from itertools import chain
from typing import IO, Any, TextIO

from workflow.refusal import Refusal

# Control characters, line and paragraph separators, and the marks that reverse the text after them.
ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# A spreadsheet that splits on semicolons starts a new cell after each one, whatever the quotes say.
_FORMULA = re.compile(r'(^|[;,])(?=[\s"\u200b-\u200d\u2060\ufeff]*[-=+@＝＋－＠])')
# XML has no place for the two characters, and Excel would read "_x000D_" as an escape.
_NOT_FOR_EXCEL = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
MOST_ROWS_IN_EXCEL = 1_048_576
LONGEST_IN_EXCEL = 32_767
WORKBOOK_MARK = b"refundbot export"
"""The archive's comment, and so the file's last bytes. A spreadsheet that saves the file drops it."""
_EXCELS_DAY_ZERO = date(1899, 12, 30)


@dataclass(frozen=True)
class Sheet:
    columns: Sequence[str]
    rows: Iterable[Mapping[str, Any]]
    numbers: Container[str] = ()
    """The columns that only ever hold our own numbers, which may start with a minus."""


def cell(text: str) -> str:
    return _FORMULA.sub(r"\1'", ACTIVE.sub(" ", text))


def _text(value: object) -> str:
    return "" if value is None else " & ".join(value) if isinstance(value, list) else str(value)


def write_csv(sheet: Sheet, file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(sheet.columns)
    for row in sheet.rows:
        texts = ((name, _text(row[name])) for name in sheet.columns)
        writer.writerow(text if name in sheet.numbers else cell(text) for name, text in texts)


_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'


def _relations(**targets: str) -> str:
    each = (f'<Relationship Id="{kind}" Type="{_RELATION}/{kind}" Target="{path}"/>' for kind, path in targets.items())
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(each)}</Relationships>'


# A number's style is how many decimals it has. Then come a day's, and the heading's.
_FORMATS = ("0", "0.0", "0.00", "0.000", "yyyy\\-mm\\-dd")
_DAY, _HEADING = len(_FORMATS), len(_FORMATS) + 1
_PARTS = {
    "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
    f'<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/>'
    f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/></Types>',
    "_rels/.rels": _relations(officeDocument="xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": _relations(worksheet="worksheets/sheet1.xml", styles="styles.xml"),
    "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATION}"><bookViews><workbookView/></bookViews>'
    '<sheets><sheet name="Export" sheetId="1" r:id="worksheet"/></sheets></workbook>',
    "xl/styles.xml": f"<styleSheet {_MAIN}><numFmts>"
    + "".join(f'<numFmt numFmtId="{164 + at}" formatCode="{code}"/>' for at, code in enumerate(_FORMATS))
    + '</numFmts><fonts><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    "<borders><border><left/><right/><top/><bottom/><diagonal/></border></borders>"
    '<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs>'
    + "".join(
        f'<xf numFmtId="{number}" fontId="{font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>'
        for number, font in [(0, 0), *((164 + at, 0) for at in range(len(_FORMATS))), (0, 1)]
    )
    + '</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
}


def write_workbook(sheet: Sheet, file: IO[bytes]) -> None:
    """Each cell has its type, so a SKU like 00123 stays text, and an amount is a number in any country's Excel.

    It is written here because openpyxl takes several times as long, and spools rows outside the data folder.
    """
    rows = iter(sheet.rows)
    sample = [row for _, row in zip(range(200), rows, strict=False)]
    widths = (max(len(text) for text in (name, *(_text(row[name]) for row in sample))) for name in sheet.columns)
    columns = "".join(
        f'<col min="{at}" max="{at}" width="{min(max(width, 8), 60) + 3}" customWidth="1"/>'
        for at, width in enumerate(widths, 1)
    )
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        archive.comment = WORKBOOK_MARK
        for name, part in _PARTS.items():
            archive.writestr(name, _DECLARATION + part)
        with io.TextIOWrapper(archive.open("xl/worksheets/sheet1.xml", "w"), "utf-8", newline="") as page:
            page.write(
                f'{_DECLARATION}<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
                '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
                f"<cols>{columns}</cols><sheetData>"
                f'<row r="1">{"".join(_words(name, _HEADING) for name in sheet.columns)}</row>'
            )
            for number, row in enumerate(chain(sample, rows), 2):
                if number > MOST_ROWS_IN_EXCEL:
                    raise Refusal("invalid", "That is more rows than Excel can hold. Choose a shorter period, or CSV.")
                page.write(f'<row r="{number}">{"".join(_typed(sheet, n, _text(row[n])) for n in sheet.columns)}</row>')
            page.write("</sheetData></worksheet>")


def _typed(sheet: Sheet, column: str, text: str) -> str:
    if not text:
        return "<c/>"
    if column in sheet.numbers:
        return f'<c s="{1 + len(text.partition(".")[2])}"><v>{text}</v></c>'
    if column == "date":
        return f'<c s="{_DAY}"><v>{(date.fromisoformat(text) - _EXCELS_DAY_ZERO).days}</v></c>'
    return _words(text)


def _words(text: str, style: int = 0) -> str:
    plain = ACTIVE.sub(" ", text[:LONGEST_IN_EXCEL])
    plain = _NOT_FOR_EXCEL.sub(lambda found: "_x005F_" if found[0] == "_" else " ", plain)
    return f'<c s="{style}" t="inlineStr"><is><t xml:space="preserve">{escape(plain, quote=False)}</t></is></c>'
