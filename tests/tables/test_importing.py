import io
import zipfile
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook

from scrounge import Refusal, Upload, read_tables
from scrounge.tables.chances import chances
from scrounge.tables.exporting import table_csv
from scrounge.tables.rolling import weighted
from scrounge.tables.table import Row

SHED = [(1, 3, "Rope, frayed"), (4, 5, "Café tin"), (6, 6, "Lamp")]


def read(text, name="shed.csv"):
    (table,) = read_tables(Upload(name, text.encode() if isinstance(text, str) else text)).tables
    return table


def rows(table):
    return [(row.low, row.high, row.result) for row in table.rows]


def faults(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    return refusal.value.message


def excel(**sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
    book.save(data)
    return data.getvalue()


def test_the_sample_has_its_ranges_counts_and_chances(samples):
    (table,) = read_tables(samples / "tables/glovebox.csv").tables
    assert (table.name, table.die) == ("Glovebox", "d100")
    assert table.rows[1] == Row(low=31, high=55, result="Café napkins, still dry", count="2d6")
    assert chances(table) == [Fraction(share, 100) for share in (30, 25, 25, 19, 1)]


@pytest.mark.parametrize(
    "text",
    [
        'd6,Result\n1-3,"Rope, frayed"\n4-5,Café tin\n6,Lamp',
        '1-3,"Rope, frayed"\n4-5,Café tin\n6,Lamp',
        "Roll;Item\n1–3;Rope, frayed\n4 - 5;Café tin\n6+;Lamp\n",
        "sep=;\nWurf;Ergebnis\n1-3;Rope, frayed\n4-5;Café tin\n6;Lamp",
        "In the shed\t\n\t\nROLL (1D6)\tRESULT\n\n3 or less\tRope, frayed\n\t\n4 to 5\tCafé tin\n6\tLamp\n\nBy Sam",
        ',,,\n,Result,d6,\n,Lamp,6,\n,"Rope, frayed",1-3,\n,Café tin,4-5,',
        'From,To,Result\n1,3,"Rope, frayed"\n4,5,Café tin\n6,6,Lamp',
        '1,3,"Rope, frayed"\n4,5,Café tin\n6,6,Lamp',
        "d6,Result\n1-3,Rope, frayed\n4-5,Café tin\n6,Lamp",
        "| d6 | Result |\n|---|:--|\n| 1-3 | Rope, frayed |\n| 4-5 | Café tin |\n| 6 | Lamp |",
        "Things in a shed (d6)\nHere is one from last week.\n\n1-3. Rope, frayed\n4–5) Café tin\n6: Lamp\n\nShare this",
        "3 things in a shed\n1-3 Rope,\nfrayed\n4-5 - Café tin\n6 Lamp",
        "d6\nResult\n1-3\nRope, frayed\n4-5\nCafé tin\n6\nLamp",
        'Item,Weight\n"Rope, frayed",3\nCafé tin,2\nLamp,1\nTotal,6',
        '3,"Rope, frayed"\n2,Café tin\n0,Ghost\n1,Lamp',
        "Rope, frayed;1,5\nCafé tin;1\nLamp;0,5",
    ],
)
def test_one_table_however_it_is_laid_out(text):
    table = read(text)
    assert rows(table) == SHED
    assert table.die in ("d6", "1d6")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_one_table_in_any_usual_encoding(encoding):
    assert rows(read("1–3;Rope, frayed\r\n4–5;Café tin\r\n6;Lamp\r\n".encode(encoding))) == SHED


def test_one_table_in_excel():
    assert (
        rows(read(excel(Sheet1=[[], ["d6", "Result"], ["1-3", "Rope, frayed"], ["4-5", "Café tin"], [6, "Lamp"]])))
        == SHED
    )


def test_one_table_in_opendocument():
    book, sheet, data = OpenDocumentSpreadsheet(), Table(name="Shed"), io.BytesIO()
    for low, high, result in SHED:
        sheet.addElement(row := TableRow())
        for text in (f"{low}-{high}", result):
            row.addElement(cell := TableCell(valuetype="string"))
            cell.addElement(P(text=text))
    book.spreadsheet.addElement(sheet)
    book.write(data)
    assert rows(read(data.getvalue(), "shed.ods")) == SHED


@pytest.mark.parametrize(
    "text",
    [
        "10 nails\nRope, frayed\n3 candles",
        'Result\n10 nails\n"Rope, frayed"\n3 candles',
        "In the shed:\n- 10 nails\n- Rope, frayed\n- 3 candles",
        "In the shed\n\n10 nails\nRope, frayed\n3 candles",
        '10 nails,,\n"Rope, frayed",,\n3 candles,,',
    ],
)
def test_a_bare_list_gives_each_entry_one_face(text):
    assert rows(read(text)) == [(1, 1, "10 nails"), (2, 2, "Rope, frayed"), (3, 3, "3 candles")]


def test_quantities_in_a_bare_list_are_not_taken_for_rolls():
    assert [row.result for row in read("1 candle\n2 ropes\nHat\nLamp").rows] == ["1 candle", "2 ropes", "Hat", "Lamp"]


@pytest.mark.parametrize("ending", ["frayed", "20"])
def test_commas_in_every_line_of_a_blog_s_list_are_not_columns(ending):
    assert rows(read(f"1-5 Rope, {ending}\n6 Tin, {ending}")) == [(1, 5, f"Rope, {ending}"), (6, 6, f"Tin, {ending}")]


def test_a_title_names_the_table():
    assert read("Things in a shed (d6)\n1-5 Rope\n6 Lamp").name == "Things in a shed"


@pytest.mark.parametrize(
    ("text", "die", "shares"),
    [
        ("01-95 Rope\n96-00 Lamp", "d100", ["19/20", "1/20"]),
        ("00-09 Rope\n10-99 Lamp", "d100", ["9/100", "9/10", "1/100"]),
        ("1-99,Rope\n0,Lamp", "d100", ["99/100", "1/100"]),
        ("1-19 Rope\n20+ Lamp", "d20", ["19/20", "1/20"]),
        ("2-6 Rope\n7 Tin\n8-12 Lamp", "2d6", ["5/12", "1/6", "5/12"]),
        ("3d6,Result\n3,Rope\n4+,Lamp", "3d6", ["1/216", "215/216"]),
        ("11-26 Rope\n31-66 Lamp", "d6×10+d6", ["1/3", "2/3"]),
        ("Result,Odds\nRope,2 in 3\nLamp,1/3", "d3", ["2/3", "1/3"]),
        ("1-99999 Rope\n100000 Lamp", "d100000", ["99999/100000", "1/100000"]),
        ("Chance,Result\n87.5%,Rope\n12.5%,Lamp", "d200", ["7/8", "1/8"]),
    ],
)
def test_the_die_and_the_chances_follow_from_the_rows(text, die, shares):
    table = read(text)
    assert (table.die, chances(table)) == (die, [Fraction(share) for share in shares])


def test_every_fault_is_reported_at_once_by_its_row():
    text = "d20,Result,Count\n3-Jan,Rope,\n\n4-8,Tin,\n8-10,Lamp,2d\n13-15,Roll on Shed,\n16-18,,\n19-21,Hat,"
    assert [line.partition(": ")[0] for line in faults(text).splitlines()[1:]] == [
        f"Shed, row {row}" for row in (2, 5, 5, 6, 6, 7, 8)
    ]
    for cause in (
        "is a date",
        "overlaps row 4 on 8",
        "Can't roll '2d'",
        "no row covers 11–12",
        "loop",
        "no result",
        "beyond d20",
    ):
        assert cause in faults(text)


@pytest.mark.parametrize("cell", ["3-Jan", "Jan-30", "01/03/2024", "2024-01-03", "03. Jan", "45660"])
def test_a_range_that_became_a_date_is_named_as_one(cell):
    assert faults(f"{cell},Rope\n4-5,Tin\n6,Lamp").startswith(f"Shed, row 1: '{cell}' is a date")


def test_a_date_in_excel_is_named_as_one():
    assert "row 3: '2024-04-05" in faults(excel(Shed=[[], ["1-3", "Rope"], [date(2024, 4, 5), "Tin"], [6, "Lamp"]]))


def test_a_missing_last_row_is_a_gap_where_the_die_is_plain_to_see():
    assert "no row covers 96–100" in faults("01-50 Rope\n51-95 Lamp")


def test_the_sheets_of_a_workbook_refer_to_each_other():
    book = excel(Shed=[["1-5", "Rope"], [6, "Roll twice on the Tins table"]], Tins=[["Beans"], ["Paint"]])
    shed, tins = read_tables(Upload("all.xlsx", book)).tables
    assert (shed.rows[1].table, shed.rows[1].count) == (tins.id, "2")


def test_tables_one_below_another_are_told_apart_by_their_titles():
    text = "Shed\nd6,Result\n1-5,Rope\n6,Roll on Tins\n\nTins (d4)\nRoll,Result\n1-4,Beans"
    shed, tins = read_tables(Upload("all.csv", text.encode())).tables
    assert (shed.name, shed.rows[1].table, tins.name, tins.die) == ("Shed", "tins", "Tins", "d4")


def test_a_loop_through_several_tables_is_spelled_out():
    book = excel(Shed=[["Rope"], ["A box of [Tins]"]], Tins=[["Beans"], ["Roll on Shed"]])
    assert "Shed, row 2: it makes a loop: Shed → Tins → Shed." in faults(book)


def test_rerolls_are_a_loop_only_if_they_might_never_end():
    assert read("1-5 Rope\n6 Roll twice").rows[1].count == "2"
    assert "row 2: it makes a loop" in faults("1-3 Rope\n4-6 Roll twice")


def test_other_columns_are_kept_in_the_entry():
    assert read("d2,Result,Smell\n1,Rope,tar\n2,Lamp,").rows[0].result == "Rope (Smell: tar)"


def bomb():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(51_000_000))
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "\n \n", "is empty"),
        (lambda: "d6,Result", "no entries"),
        (lambda: "x" * 5_000_001, "5 MB"),
        (lambda: "Rope\n" * 26_000, "25,000 rows"),
        (lambda: "a," * 1000, "200 columns"),
        (lambda: "1000d1000,Result\n1,Rope", "too much for a table"),
        (bomb, "unpacked, the limit is 50 MB"),
        (lambda: excel(Shed=[["Rope"]])[:500], "damaged"),
        (lambda: 'd6,Result\n1-3,"Rope\n4-6,Lamp', "Row 2 has a quote"),
    ],
)
def test_what_cannot_be_a_table_is_refused_with_its_cause(make, cause):
    assert cause in faults(make())


entries = st.text("aé1 ,;\t\n\"'=+-/|#", min_size=1, max_size=8).filter(lambda text: text == text.strip())


@given(st.lists(st.tuples(st.integers(1, 40), entries, st.sampled_from(["", "2", "1d4+1"])), min_size=1, max_size=6))
@example([(1, "Rope", ""), (25, "Lamp", ""), (40, "Nails", "")])
def test_an_exported_table_imports_back_equal(listed):
    weights = [(weight, Row(low=0, high=0, result=result, count=count)) for weight, result, count in listed]
    table = weighted("Sam's shed, left side", weights, source="campaign")
    assert read(table_csv(table), "other.csv") == table


def test_notes_about_the_file_are_not_its_title():
    notes = "# Exported on: 2089-05-25\n# Source: The wiki\n"
    body = "d6,Result\n1-3,Rope\n4-6,Lamp"
    assert (read(notes + body).name, read(f"{notes}Boathouse\n{body}").name) == ("Shed", "Boathouse")


def test_the_header_of_an_encounter_table_is_not_its_only_entry():
    assert "a header but no entries" in faults("d6,Encounter\n")
