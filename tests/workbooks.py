"""Writes the workbooks that workbooks.bats reads, by openpyxl and odfpy, into this directory."""
import datetime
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
    if isinstance(value, int):
        more.update(valuetype="float", value=value)
    made = table.TableCell(**more)
    if value is not None:
        made.addElement(text.P(text=f"{value:,}" if isinstance(value, int) else value))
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
NOTES = [["Sources"], ["The returns of 30 June"]]
FIRE = [["d6", "1-5", "6+"], ["1-4", "miss", None], ["5-6", "halt", "rout"]]

xlsx("army.xlsx", {"Notes": NOTES, "Army": ARMY}, lambda book: book["Army"].merge_cells("B2:B3"))
xlsx("two.xlsx", {"Monday": ARMY[:2], "Tuesday": [["Unit", "Men"], ["Law", 1933]]})
xlsx("indents.xlsx", {"A": [["Unit", "Men"], ["Pickett", 3000], ["Kemper", 1600], ["Garnett", 1400]]}, indent)
xlsx("formula.xlsx", {"A": [["Unit", "Men"], ["Law", "=1900+33"]]})
rewrite("formula.xlsx", "stored.xlsx", SHEET, lambda xml: xml.replace("<v></v>", "<v />").replace("<v />", "<v/>").replace("<v/>", "<v>1933</v>"))
RICH = '<is><r><t>Iron </t></r><r><rPr><b/></rPr><t>Brigade</t></r><rPh><t>x</t></rPh></is>'
rewrite("stored.xlsx", "rich.xlsx", SHEET, lambda xml: xml.replace(
    "</sheetData>", f'<row><c t="inlineStr">{RICH}</c><c><v>1829</v></c></row></sheetData>'))
xlsx("dates.xlsx", {"A": [["d6", "Sky"], [datetime.date(2026, 1, 2), "Rain"], ["3-6", "Sun"]]})
xlsx("chances.xlsx", {"A": [["Sky", "Chance"], ["Rain", 0.07], ["Sun", 0.93]]}, as_percent)
xlsx("charts.xlsx", {"Fire": FIRE, "Sky": [["d6", "Sky"], [1, "Rain"], ["2-6", "Sun"]]},
     lambda book: book["Fire"].merge_cells("B2:C2"))
rewrite("formula.xlsx", "entities.xlsx", SHEET, lambda xml: '<!DOCTYPE worksheet [<!ENTITY a "b">]>' + xml[xml.index("<worksheet"):])
rewrite("formula.xlsx", "swollen.xlsx", SHEET, lambda xml: xml.encode() + b" " * (257 << 20))
xlsx("sparse.xlsx", {"A": ARMY}, lambda book: book.active.cell(1048576, 16384, "x"))

ods("army.ods", [ARMY[0], ["Kemper", cell("Pickett", numberrowsspanned=2), 1634],
                 ["Garnett", table.CoveredTableCell(), cell(1459, formula="of:=1400+59")]])
ods("indents.ods", [["Unit", "Men"], ["Pickett", 3000], [cell("Kemper", stylename="in"), 1600],
                    [cell("Garnett", stylename="in"), 1400]])
ods("fire.ods", [FIRE[0], ["1-4", cell("miss", numbercolumnsrepeated=2)], FIRE[2]])
ods("dates.ods", [["d6", "Sky"], [cell("2-Jan", valuetype="date", datevalue="2026-01-02"), "Rain"], ["3-6", "Sun"]])
ods("swollen.ods", [[cell("x", numbercolumnsrepeated=1000)]], repeats=1000000)
rewrite("army.ods", "locked.ods", "META-INF/manifest.xml",
        lambda xml: xml.replace("</manifest:manifest>", "<manifest:encryption-data/></manifest:manifest>"))
