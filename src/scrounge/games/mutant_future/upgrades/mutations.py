"""Format 1 left open most of what is rolled once. It is rolled by lot, so that every version of a record agrees."""

from msgspec import convert, to_builtins

from scrounge.games.mutant_future.figures.lists import built_in_lists
from scrounge.games.mutant_future.rules.mutations import Mutated
from scrounge.games.mutant_future.rules.rolling_mutations import gain, lot, with_secrets
from scrounge.kit.upgrades import Data, Past


def settle_character(character: Data, past: Past) -> None:
    """It follows the step that gives mutations their ids."""
    if character.get("mutations"):
        character["mutations"] = _settled(character["mutations"], character.get("name", ""), past)


def settle_draft(draft: Data, past: Past) -> None:
    for race, mutations in draft.get("own_mutations", {}).items():
        draft["own_mutations"][race] = _settled(mutations, str(draft.get("luck", "")), past, secrets=False)


def _settled(stored: list[Data], bearer: str, past: Past, *, secrets: bool = True) -> list[Data]:
    """One that the group has entered its own figures for stays as it is."""
    lists, had = built_in_lists(), convert(stored, list[Mutated])
    own = {each["listing"] for each in past.standing("homebrew") if each["shelf"] == "mutation"}
    now, extras = [], list[Mutated]()
    for mutated in had:
        if mutated.id in lists.mutations and mutated.id not in own:
            dice = lot(bearer, mutated.id)
            mutated, *brought = gain(lists, mutated, (*had, *extras), dice)
            mutated = with_secrets(lists, mutated, had, dice) if secrets else mutated
            extras += brought
        now.append(mutated)
    return [to_builtins(each) for each in (*now, *extras)]
