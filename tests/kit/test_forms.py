from typing import Annotated, Literal

import pytest

from scrounge import Refusal
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask, fill


class Forage(Action, frozen=True, kw_only=True):
    hours: Annotated[int, Ask(low=-2, high=2_000)]
    ground: Literal["forest", "salt flat"] = "forest"
    wet: bool = False
    helpers: tuple[str, ...] = ()
    litres: float | None = None


def test_fields_are_read_as_people_type_them():
    typed = {"hours": " 1,200 ", "ground": "SALT", "wet": "Yes", "helpers": ["Ada", ""], "litres": ".5"}
    assert fill(Forage, typed) == Forage(hours=1200, ground="salt flat", wet=True, helpers=("Ada",), litres=0.5)
    assert fill(Forage, {"hours": "−2", "litres": ""}) == Forage(hours=-2)


@pytest.mark.parametrize(("typed", "litres"), [("0,250", 0.25), ("1,5", 1.5), ("1.250", 1.25), ("1,250.5", 1250.5)])
def test_a_decimal_comma_is_read_as_one(typed, litres):
    assert fill(Forage, {"hours": 1, "litres": typed}).litres == litres


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("hours", "", "is needed"),
        ("hours", "two", "whole number"),
        ("hours", "1,5", "whole number"),
        ("hours", "0,250", "whole number"),
        ("litres", "1,250", "could be 1250 or 1.25"),
        ("hours", 2001, "from -2 to 2,000"),
        ("hours", True, "cannot be"),
        ("ground", "forrest", "Did you mean forest"),
        ("wet", "damp", "yes or no"),
        ("litres", "nan", "must be a number"),
        ("litres", float("nan"), "must be from"),
        ("helpers", ["x"] * 201, "200 values"),
        ("helpers", "x" * 1001, "too long"),
    ],
)
def test_a_bad_value_is_refused_beside_its_field(field, typed, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        fill(Forage, {"hours": 1, field: typed})
    assert refused.value.field == field


def test_an_unknown_field_is_refused():
    with pytest.raises(Refusal, match="no field 'hour'"):
        fill(Forage, {"hour": 1})
