"""Format 1 kept a mutation as plain keys, an effect as a name, and a mutation's hit points in the maximum."""

from collections import Counter

from msgspec import json, to_builtins

from scrounge.games.mutant_future.rules.abilities import HIGHEST_SCORE
from scrounge.games.mutant_future.rules.described import Described
from scrounge.games.mutant_future.rules.shorthand import effects_for
from scrounge.games.wasteland.effects.effect import Change, Effect, Lasting, Status
from scrounge.kit.clock import DAY
from scrounge.kit.upgrades import Data, Past

# The one built-in mutation that touched hit points or CON.
_BUILT_IN: dict[str, Data] = {"increased-physical-attribute-constitution": {"hit_points_per_con": 2}}


def spell_out(mutation: Data, past: Past) -> None:
    effects = to_builtins(effects_for(mutation))
    for key in mutation.keys() - Described.__struct_fields__:
        del mutation[key]
    mutation["effects"] = effects


def put_in_force(character: Data, past: Past) -> None:
    """It follows the step that gives mutations their ids."""
    own = {each["listing"]: each["body"] for each in past.standing("homebrew") if each["shelf"] == "mutation"}

    def does(id: str, when: str) -> list[Lasting]:
        effects: tuple[Effect, ...] = effects_for(json.decode(own[id]) if id in own else _BUILT_IN.get(id, {}))
        theirs = (each for each in effects if (each.when, each.on) == (when, "self"))
        return [part for each in theirs for part in each.does if isinstance(part, Lasting)]

    had = () if character.get("foe") else character.get("mutations", ())
    in_force = [part for each in had for part in does(each["id"], "always")]
    for effect in character.get("effects", ()):
        id = effect.pop("mutation")
        started = does(id, "used") if id else [Status(status=effect["name"])]
        effect |= {"source": id or effect["name"], "does": to_builtins(started)}
        in_force += started
    character["max_hp"] -= _hit_points(character, [each for each in in_force if isinstance(each, Change)])


def count_uses(character: Data, past: Past) -> None:
    now = max((clock["seconds"] for clock in past.standing("clock")), default=0)
    times: Counter[str] = Counter(character.pop("used_today", ()))
    character["used"] = [{"source": id, "times": times[id], "until": (now // DAY + 1) * DAY} for id in times]


def bare_bodies(draft: Data, past: Past) -> None:
    for body in draft.get("own_bodies", ()):
        count_uses(body, past)


def _hit_points(character: Data, changes: list[Change]) -> int:
    """What is now worked out, and so must come off the stored maximum for the total to stay."""
    born = character.get("abilities", {}).get("CON", 10)
    changed = born + sum(each.by for each in changes if each.figure == "CON")
    constitution = max(0, min(changed, max(born, HIGHEST_SCORE)))
    return constitution * sum(each.by for each in changes if each.figure == "hit_points")
