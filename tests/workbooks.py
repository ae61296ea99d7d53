"""Writes the workbooks that workbooks.bats reads, by openpyxl and odfpy, into this directory."""
import datetime
import re
import zipfile

from odf import opendocument, style, table, text
from openpyxl import Workbook
from openpyxl.styles import Alignment


def xlsx(name, sheets, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(name)


def rewrite(source, name, part, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for each in old.namelist():
            contents = old.read(each)
            new.writestr(each, change(contents.decode()) if each == part else contents)


def cell(value=None, **more):
    if isinstance(value, (int, float)):
        more.update(valuetype="float", value=value)
    made = table.TableCell(**more)
    if value is not None:
        made.addElement(text.P(text=f"{value:,}" if isinstance(value, (int, float)) else value))
    return made


def ods(name, rows, repeats=1):
    book = opendocument.OpenDocumentSpreadsheet()
    indented = style.Style(name="in", family="table-cell")
    indented.addElement(style.ParagraphProperties(marginleft="0.353cm"))
    book.automaticstyles.addElement(indented)
    sheet = table.Table(name="Sheet1")
    for cells in rows + [[cell(numbercolumnsrepeated=1024)]]:
        row = table.TableRow(numberrowsrepeated=repeats if cells in rows else 1048000)
        for each in cells:
            row.addElement(each if hasattr(each, "qname") else cell(each))
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    book.save(name)


def indent(book):
    for place in ("A3", "A4"):
        book.active[place].alignment = Alignment(indent=1)


def as_percent(book):
    for place in ("B2", "B3"):
        book.active[place].number_format = "0%"


SHEET = "xl/worksheets/sheet1.xml"
ARMY = [["Brigade", "Division", "Men"], ["Kemper", "Pickett", 1634], ["Garnett", None, 1459]]
EIGHTHS = [["Unit", "Men", "Weight"], ["Law", 875.875, 1.125]]
DRAFT = [["Unit", "Men"], ["Draft", 999], ["Law", 1933]]
RESULTS = [["1-3", "AE", "DR"], ["4-6", "AR", "DE"]]
NOTES = [["Sources"], ["The returns of 30 June"]]
FIRE = [["d6", "1-5", "6+"], ["1-4", "miss", None], ["5-6", "halt", "rout"]]

xlsx("army.xlsx", {"Notes": NOTES, "Army": ARMY}, lambda book: book["Army"].merge_cells("B2:B3"))
xlsx("two.xlsx", {"Monday": ARMY[:2], "Tuesday": [["Unit", "Men"], ["Law", 1933]]})
xlsx("indents.xlsx", {"A": [["Unit", "Men"], ["Pickett", 3000], ["Kemper", 1600], ["Garnett", 1400]]}, indent)
xlsx("formula.xlsx", {"A": [["Unit", "Men"], ["Law", "=1900+33"]]})
rewrite("formula.xlsx", "stored.xlsx", SHEET,
        lambda xml: xml.replace("<v></v>", "<v />").replace("<v />", "<v/>").replace("<v/>", "<v>1933</v>"))
RICH = '<is><r><t>Iron </t></r><r><rPr><b/></rPr><t>Brigade</t></r><rPh><t>x</t></rPh></is>'
rewrite("stored.xlsx", "rich.xlsx", SHEET, lambda xml: xml.replace(
    "</sheetData>", f'<row><c t="inlineStr">{RICH}</c><c><v>1829</v></c></row></sheetData>'))
xlsx("dates.xlsx", {"A": [["d6", "Sky"], [datetime.date(2026, 1, 2), "Rain"], ["3-6", "Sun"]]})
xlsx("chances.xlsx", {"A": [["Sky", "Chance"], ["Rain", 0.07], ["Sun", 0.93]]}, as_percent)
xlsx("charts.xlsx", {"Fire": FIRE, "Sky": [["d6", "Sky"], [1, "Rain"], ["2-6", "Sun"]]},
     lambda book: book["Fire"].merge_cells("B2:C2"))
rewrite("formula.xlsx", "entities.xlsx", SHEET,
        lambda xml: '<!DOCTYPE worksheet [<!ENTITY a "b">]>' + xml[xml.index("<worksheet"):])
rewrite("formula.xlsx", "swollen.xlsx", SHEET, lambda xml: xml.encode() + b" " * (257 << 20))
xlsx("far.xlsx", {"A": ARMY, "B": []}, lambda book: book["B"].cell(1048576, 16384, "x"))
rewrite("stored.xlsx", "zero.xlsx", SHEET, lambda xml: xml.replace("<v>1933</v>", "<v>0</v>"))
rewrite("stored.xlsx", "twice.xlsx", SHEET, lambda xml: re.sub(
    r'<c r="B2".*?</c>', '<c r="B2" t="inlineStr"><v>350</v><is><t>350</t></is></c>', xml))
xlsx("error.xlsx", {"A": [["Unit", "Men"], ["Law", 1933], ["#REF!", 1420]]})
xlsx("eighths.xlsx", {"A": EIGHTHS})
xlsx("hidden.xlsx", {"Sheet1": DRAFT}, lambda book: setattr(book.active.row_dimensions[2], "hidden", True))
xlsx("times.xlsx", {"A": [["d6", datetime.time(1, 2), datetime.time(2, 1)], *RESULTS]})
xlsx("escapes.xlsx", {"A": [["Unit", "Men"], ["NAME", 100]]})
rewrite("escapes.xlsx", "escaped.xlsx", SHEET,
        lambda xml: xml.replace("NAME", "A_x000B_B_x005F_x0041__xD83D__xDE00_"))
with zipfile.ZipFile("escaped.xlsx") as old, zipfile.ZipFile("moved.xlsx", "w") as new:
    for each in old.namelist():
        moved = old.read(each).decode().replace('"/xl/', '"../a/./').replace("xl/workbook", "a/book")
        new.writestr(each.replace("xl/", "a/").replace("workbook.xml", "book.xml"), moved)

ods("army.ods", [ARMY[0], ["Kemper", cell("Pickett", numberrowsspanned=2), 1634],
                 ["Garnett", table.CoveredTableCell(), cell(1459, formula="of:=1400+59")]])
ods("indents.ods", [["Unit", "Men"], ["Pickett", 3000], [cell("Kemper", stylename="in"), 1600],
                    [cell("Garnett", stylename="in"), 1400]])
ods("fire.ods", [FIRE[0], ["1-4", cell("miss", numbercolumnsrepeated=2)], FIRE[2]])
ods("dates.ods", [["d6", "Sky"], [cell("2-Jan", valuetype="date", datevalue="2026-01-02"), "Rain"], ["3-6", "Sun"]])
ods("eighths.ods", EIGHTHS)
ods("times.ods", [["d6", *(cell("x", valuetype="time", timevalue=each) for each in ("PT01H02M00S", "PT02H01M00S"))],
                  *RESULTS])
ods("shown.ods", DRAFT)
rewrite("shown.ods", "hidden.ods", "content.xml", lambda xml: re.sub(
    "(</table:table-row><table:table-row)", r'\1 table:visibility="collapse"', xml, count=1))
ods("swollen.ods", [[cell("x", numbercolumnsrepeated=1000)]], repeats=1000000)
rewrite("army.ods", "locked.ods", "META-INF/manifest.xml",
        lambda xml: xml.replace("</manifest:manifest>", "<manifest:encryption-data/></manifest:manifest>"))
