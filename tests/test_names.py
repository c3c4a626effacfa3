import pytest

from scrounge import Refusal
from scrounge.names import file_stem, listed, match, together

NAMES = ["Rook Ibáñez", "Ada Quill", "Adam", "Bjørn", "Hound 1", "Hound 12", "Łukasz", "Ζωή"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ROOK", "Rook Ibáñez"),
        ("ibanez", "Rook Ibáñez"),
        ("Rook’s", "Rook Ibáñez"),
        ("uil", "Ada Quill"),
        ("ada", "Ada Quill"),
        ("adam", "Adam"),
        ("bjorn", "Bjørn"),
        ("hound 1", "Hound 1"),
        ("lukasz", "Łukasz"),
        ("ΖΩΗ", "Ζωή"),
    ],
)
def test_a_name_matches_by_any_part_whatever_the_case_or_accents(typed, meant):
    assert match(typed, NAMES, "character") == meant


def test_an_ambiguous_part_lists_what_it_could_be():
    with pytest.raises(Refusal, match="could be Hound 1 or Hound 12"):
        match("hou", NAMES, "character")


def test_a_miss_suggests_the_nearest():
    with pytest.raises(Refusal, match="Did you mean Rook Ibáñez"):
        match("Rok", NAMES, "character")


def test_nothing_matches_an_empty_name():
    with pytest.raises(Refusal):
        match(" ", ["Ada"], "character")


def test_names_are_listed_as_people_say_them():
    assert [listed("A"), listed("AB"), listed("ABC", "or")] == ["A", "A and B", "A, B or C"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [("Rook Ibáñez", "rook-ibanez"), ("Con", "con-1"), ("LPT1", "lpt1-1"), ("???", "unnamed"), ("../", "unnamed")],
)
def test_a_file_is_named_as_every_system_allows(name, stem):
    assert file_stem(name) == stem


def test_a_long_name_makes_a_short_file_name():
    assert len(f"{file_stem('𠮷' * 200)}-10-set-aside-2089-12-31-235959-999999.scrounge.backups".encode()) <= 255


def test_a_file_name_keeps_its_syllables_whole():
    assert file_stem("한국") == "한국"


def test_names_with_commas_are_parted_by_semicolons():
    assert listed(["Sword, long", "Dart", "Sling"]) == "Sword, long; Dart; and Sling"


def test_only_numbered_namesakes_are_run_together():
    assert together(["Cable rat 1", "Cable rat 3"]) == "Cable rat 1 and 3"
    assert together(["Rat 1", "Dog 2"]) == "Rat 1 and Dog 2"
    assert (together(["Ada Quill", "Ada Fry"]), together([])) == ("Ada Quill and Ada Fry", "")
