"""Format 1 linked content by name. Each built-in id was the slug of its name then, so today's names play no part."""

from scrounge.games.mutant_future.figures.lists import LEVEL_BONUS, MUTATION_TABLES
from scrounge.games.mutant_future.foes.brackets import aside
from scrounge.games.mutant_future.rules.experience import read_gain
from scrounge.kit.upgrades import Data, Past
from scrounge.names import slug

_HOARDS = ("Scraps", "Pockets", "Household", "Workshop", "Clinic", "Bunker", "Strongbox", "Armory", "Vault")
# The built-in mutations whose brackets were part of the name. Any others held a detail.
_BRACKETED = (
    "density-alteration-self",
    "increased-physical-attribute-strength",
    "increased-physical-attribute-dexterity",
    "increased-physical-attribute-constitution",
    "increased-sense-hearing",
    "increased-sense-sight",
    "increased-sense-smell",
    "increased-sense-taste",
    "increased-sense-touch",
    "natural-armor-ac-6",
    "natural-armor-ac-4",
    "density-alteration-others",
    "intellectual-affinity-tinkerer",
    "intellectual-affinity-martial",
    "dual-cerebellum-defective",
    "mind-reflection-defective",
    "fragrance-development-plants",
    "natural-armor-plant",
    "shriek-plant",
)


def link_character(character: Data, past: Past) -> None:
    for mutated in character.get("mutations", ()):
        _link(mutated, past)
    ids = {each["name"]: each["id"] for each in character.get("mutations", ())}
    character["used_today"] = [_id(name, "mutation", past) for name in character.get("used_today", ())]
    for effect in character.get("effects", ()):
        effect["mutation"] = ids.get(effect["name"], "")
    if character.get("foe"):
        link_foe(character["foe"], past)


def file_gear(character: Data, past: Past) -> None:
    """Nothing says what their files listed, so any gear that the campaign ever had may have been theirs."""
    if not character.get("foe"):
        gear = (item["gear"] for item in past.records("item"))
        character["gear_filed"] = sorted({each.get("id") or slug(each["name"]) for each in gear})


def link_draft(draft: Data, past: Past) -> None:
    draft["picks"] = [_link({"name": name}, past) for name in draft.get("picks", ())]
    for mutations in draft.get("own_mutations", {}).values():
        for mutated in mutations:
            _link(mutated, past)


def link_attacks(fight: Data, past: Past) -> None:
    """Among the attacks made in a round, a mutation went by its name."""
    for fighter in fight.get("order", ()):
        fighter["used"] = [
            id if id == "unarmed" or id.startswith(("attack.", "item.")) else f"mutation.{_id(id, 'mutation', past)}"
            for id in fighter.get("used", ())
        ]


def link_forms(mutation: Data, past: Past) -> None:
    """A form that no list had stays a name, since that is all there is of it."""
    own = _own("mutation", past)
    if forms := mutation.get("forms"):
        mutation["forms"] = [
            own.get(slug(name)) or (slug(name) if slug(name) in _BRACKETED else name) for name in forms
        ]


def link_foe(foe: Data, past: Past) -> None:
    if mutations := foe.get("mutations"):
        whole = {*_BRACKETED, *_own("mutation", past)}
        names = (text if slug(text) in whole else aside(text)[0] for text in mutations)
        foe["mutation_ids"] = [_id(name, "mutation", past) for name in names]
    if gear := foe.get("gear"):
        foe["gear_ids"] = [_id(name, "item", past) for name in gear]
    if foe.get("hoard") in _HOARDS:
        foe["hoard"] = f"hoard-{slug(foe['hoard'])}"


def link_rows(table: Data, past: Past) -> None:
    for row in table["rows"]:
        if table.get("id") == LEVEL_BONUS:
            row["means"] = read_gain(row["result"])
        elif table.get("id") in MUTATION_TABLES:
            row["means"] = f"mutation:{_id(row['result'], 'mutation', past)}"


def cut_ring(character: Data, past: Past) -> None:
    """Someone could be hired into their own service. Of such a ring, the one with the lowest id goes free."""
    if not (next_up := character.get("employer")):
        return
    employers = {each["id"]: each.get("employer", "") for each in past.records("character")}
    chain = [character["id"]]
    while next_up and next_up not in chain:
        chain.append(next_up)
        next_up = employers.get(next_up, "")
    if next_up == character["id"] == min(chain):
        character["employer"] = ""


def _link(mutated: Data, past: Past) -> Data:
    mutated["id"] = _id(mutated["name"], "mutation", past)
    return mutated


def _id(name: str, shelf: str, past: Past) -> str:
    return _own(shelf, past).get(slug(name), slug(name))


def _own(shelf: str, past: Past) -> dict[str, str]:
    """The ids of a group's own listings, by the slugs of their names and, before those, by themselves."""
    own = [each for each in past.records("homebrew") if each["shelf"] == shelf]
    named = {slug(each["name"]): each["listing"] for each in own}
    return named | {each["listing"]: each["listing"] for each in own}
