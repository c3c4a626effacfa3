"""Format 1 held names where format 2 holds ids. A built-in id is the slug of the name that format 1 knew.

Modifier lines, a tool's skill, a focus's name, a Block's maneuver and an owed repair's skill need no step:
each is read as an id however it is spelled.
"""

from collections.abc import Iterable, Iterator

from scrounge.games.phoenix.build.build import LISTS, Build
from scrounge.games.phoenix.build.origins import catalog_of, house_rules
from scrounge.kit.upgrades import Data, Past
from scrounge.names import slug


def character(record: Data, past: Past) -> None:
    powers = _power_ids(record.get("build", {}))
    for spent in record.get("charges_used", ()):
        spent["power"] = powers.get(spent["power"], spent["power"])
    record["powers_stopped"] = [powers.get(name, name) for name in record.get("powers_stopped", ())]
    for field in ("build", "build_filed"):
        _link(record.get(field) or {})


def draft(record: Data, past: Past) -> None:
    _link(record.get("build", {}))


def fight(record: Data, past: Past) -> None:
    builds = {each["id"]: each.get("build", {}) for each in past.records("character")}
    for combatant in record.get("combatants", ()):
        powers = _power_ids(builds.get(combatant["id"], {}))
        declared = (combatant.get("haymaker") or {}).get("declared", {})
        for data, field in ((combatant, "weapon"), (declared, "with_")):
            if data.get(field) in powers:
                data[field] = powers[data[field]]


def _built_in() -> set[str]:
    return {entry.id for entry in catalog_of(Build()).entries()}


def _purchases(purchases: Iterable[Data]) -> Iterator[Data]:
    for purchase in purchases:
        yield purchase
        yield from _purchases(purchase.get("parts", ()))


def _kinds(build: Data) -> Iterator[tuple[Data, str]]:
    """Each purchase, with its kind's id. A custom one keeps its name."""
    built_in = _built_in()
    own = {skill["name"]: skill.get("id") or slug(skill["name"]) for skill in build.get("house_skills", ())}
    for purchase in _purchases(each for section in LISTS for each in build.get(section, ())):
        kind = purchase["kind"]
        yield purchase, own.get(kind) or (slug(kind) if slug(kind) in built_in else kind)


def _power_ids(build: Data) -> dict[str, str]:
    """By their titles in format 1. One that the player named has that name for its id."""
    return {
        ": ".join(filter(None, (purchase["kind"], subject))): slug(f"{id} {subject}")
        for purchase, id in _kinds(build)
        if not purchase.get("name")
        for subject in [purchase.get("subject", "")]
    }


def _link(build: Data) -> None:
    for purchase, id in _kinds(build):
        if id != purchase["kind"] and purchase.get("cost") is not None:
            purchase["repriced"] = True
        purchase["kind"] = id
    for skill in build.get("house_skills", ()):
        skill["id"] = skill.get("id") or slug(skill["name"])
    if "backgrounds" in build:
        known = {background.id for background in house_rules().background}
        build["backgrounds"] = [slug(name) if slug(name) in known else name for name in build["backgrounds"]]
