from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from scrounge.errors import Refusal
from scrounge.formats import toml
from scrounge.formats.text import decode
from scrounge.formats.upload import Upload, read_file


class Tool(Struct, forbid_unknown_fields=True):
    name: str
    kind: Literal["hand", "power"] = "hand"
    uses_a_day: Annotated[int, Meta(le=9)] = 0


class Shed(Struct, forbid_unknown_fields=True):
    tools: tuple[Tool, ...]
    owner: str | None = None


def shed(text):
    return toml.convert(toml.read(Upload("shed.toml", text.encode())), Shed, "shed.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_the_usual_encodings_need_no_naming(encoding):
    assert decode("Café “1–3”\r\nend".encode(encoding)) == "Café “1–3”\nend"


def test_any_other_encoding_can_be_named():
    assert decode("Тушёнка".encode("cp1251"), "Windows-1251") == "Тушёнка"


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [(b"a", "klingon", "not an encoding"), (b"\xff", "utf-8", "not in utf-8"), (b"\x00\x01\x02", None, "not text")],
)
def test_what_cannot_be_decoded_is_refused_with_its_cause(data, encoding, cause):
    with pytest.raises(Refusal, match=cause):
        decode(data, encoding)


def test_a_file_that_is_missing_or_too_large_or_a_folder_is_refused(tmp_path):
    (tmp_path / "big.csv").write_bytes(b"x" * 11)
    assert read_file(tmp_path / "big.csv", 11) == Upload("big.csv", b"x" * 11)
    for name, cause in (("big.csv", "too large"), ("gone.csv", "no file"), (".", "cannot be read")):
        with pytest.raises(Refusal, match=cause):
            read_file(tmp_path / name, 10)


def test_keys_and_choices_are_taken_in_any_letter_case():
    assert shed('[[Tools]]\nNAME = "Saw"\nKind = "Power"\nuses-a-day = 2') == Shed((Tool("Saw", "power", 2),))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("kind = “hand”", "line 3 .*curly quotes"),
        ("kind = hand", "line 3 .*needs quotes"),
        ("uses_a_day = 1,5", "comma in a number"),
        ('knid = "hand"', "tools 'Saw': 'knid' is not a known key. Did you mean 'kind'"),
        ('kind = "powr"', "Did you mean 'power'"),
        ("uses_a_day = 12", "tools 'Saw', uses_a_day: must be at most 9"),
        ('uses_a_day = "often"', "must be a whole number, not 'often'"),
        ('Name = "Axe"', "given twice"),
        ("kind = [", "never closed"),
        ("kind = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_in_toml_is_named_with_its_place(line, cause):
    with pytest.raises(Refusal, match=cause):
        shed(f'[[tools]]\nname = "Saw"\n{line}')


def test_what_is_written_reads_back_equal():
    value = Shed((Tool('The "good" saw\nfrom Ibáñez', "power", 3),))
    assert shed(toml.write(value)) == value


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rb"{\rtf1\ansi\cocoartf2761 1-3 Rope\par}", "is Rich Text, not plain text"),
        (b"%PDF-1.7\n1 0 obj", "is a PDF"),
        (b"\xef\xbb\xbf\r\n<HTML><table><tr><td>Rope", "is a web page"),
        (b"PK\x03\x04\x14\0word/document.xml", "is a zip archive or an office document"),
        ("縄、ランプ".encode("shift-jis"), "Save it as UTF-8"),
    ],
)
def test_a_document_is_not_taken_for_its_text(data, cause):
    with pytest.raises(Refusal, match=cause):
        decode(data)


def test_an_empty_file_is_not_taken_for_one_that_leaves_everything_as_usual():
    with pytest.raises(Refusal, match=r"shed\.toml is empty"):
        shed(" \r\n")
