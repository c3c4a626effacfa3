"""The attacks and maneuvers on a sheet, as they are at the start of a fight."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from scrounge.games.hero.combat.move import UNARMED, Move, damage_of, end_cost
from scrounge.games.hero.combat.tables import Maneuver, maneuver_named
from scrounge.games.hero.combat.to_hit import needed
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.narration.describing import maneuver_row, summary, what_it_does
from scrounge.games.phoenix.paper.form import DCVS, RANGES
from scrounge.games.phoenix.paper.gear import condition_of
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.condition import PRISTINE
from scrounge.games.wasteland.paper.layout import Cell, Entry
from scrounge.kit.world import World


def attack_rows(world: World, fighter: Fighter, items: Sequence[Item]) -> Iterator[Sequence[Cell]]:
    profile = fighter.profile
    for weapon in weapons_of(profile, items):
        attack, move = weapon.attack, Move(weapon.attack, maneuver_named("strike"))
        ocv = fighter.attack_value(move)
        damage, added = damage_of(profile, move)
        dice, _, kind = str(damage.plus(added.total)).rpartition(" ")
        at_range = (
            str(fighter.attack_value(move._replace(metres=metres)).total) if metres // 2 < attack.range else ""
            for metres in RANGES
        )
        fault = condition_of(world, weapon.item).removeprefix(str(PRISTINE)) if weapon.item else ""
        what = summary(structs.replace(attack, damage="")) if attack.effect == "damage" else what_it_does(attack)
        about = (what, str(ocv) * (len(ocv.steps) > 1), fault, attack.note)
        yield (
            Entry(attack.name, "; ".join(filter(None, about))),
            Entry(dice, kind) if attack.effect == "damage" else Entry(attack.damage, "effect" * bool(attack.damage)),
            str(end_cost(profile, move)),
            Entry(str(ocv.total), attack.attacks_with or "OMCV" * attack.mental),
            *(("",) * len(RANGES) if attack.mental else at_range),
            *(f"{needed(ocv.total, dcv)}-" for dcv in DCVS),
        )


def maneuver_rows(maneuvers: Sequence[Maneuver], profile: Profile | None = None) -> Iterator[Sequence[Cell]]:
    """Martial ones first. With a profile, each that does damage shows its dice."""
    for maneuver in sorted(maneuvers, key=lambda maneuver: not maneuver.martial):
        name, ocv, dcv, effect = maneuver_row(maneuver)
        if profile and (maneuver.classes or maneuver.damage or maneuver.velocity):
            damage, added = damage_of(profile, Move(UNARMED, maneuver))
            dice = damage.plus(added.total).notation
            effect = effect if effect.startswith(dice) else f"{dice}: {effect}"
        yield Entry(name) if maneuver.martial else name, ocv, dcv, effect
