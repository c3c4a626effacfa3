"""What a maneuver or an attack does, in a sentence made from its fields."""

from collections.abc import Mapping

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.contests import mental_power
from scrounge.games.hero.combat.damage import read_damage, strength_damage
from scrounge.games.hero.combat.tables import Maneuver
from scrounge.games.hero.encumbrance import lift
from scrounge.games.phoenix.rules.vocabulary import ADJUSTABLE, TURN
from scrounge.kit.clock import duration

_KINDS = {
    "block": "stops a blow, OCV against OCV",
    "brace": "+2 OCV against range, in no time",
    "cover": "a hit waits until it is let fall",
    "disarm": "knocks their weapon away, STR against STR",
    "dodge": "against every attack until the next Phase",
    "escape": "breaks a hold, by STR",
    "grab": "holds them, to squeeze, slam or throw",
    "set": "a Full Phase of taking aim",
    "shove": "pushes them back 1 m for each 5 STR",
    "suppress": "fires on whoever moves where they stand",
}


def what_maneuver_does(maneuver: Maneuver) -> str:
    """'-1 OCV, -2 DCV; they fall.' Its dice are shown beside it."""
    figures = {
        f"{maneuver.ocv:+} OCV": maneuver.ocv,
        f"{maneuver.dcv:+} DCV": maneuver.dcv,
        "half DCV": maneuver.half_dcv,
    }
    told = "; ".join(filter(None, [", ".join(_holding(figures)), *_effects(maneuver)])) or "nothing more"
    return f"{told[0].upper()}{told[1:]}."


def maneuver_row(maneuver: Maneuver) -> tuple[str, str, str, str]:
    """Its name, OCV, DCV and effect, for a table."""
    before = {maneuver.damage: maneuver.damage, f"+{maneuver.classes} DC": maneuver.classes}
    after = {
        "a roll for each target": maneuver.repeats,
        "after a Block": maneuver.after_block,
        "on someone grabbed": maneuver.needs_hold,
        "may be aborted to": maneuver.does in ("block", "dodge"),
    }
    effect = "; ".join([*_holding(before), *_effects(maneuver), *_holding(after)]) or "the attack's own damage"
    return maneuver.name, f"{maneuver.ocv:+}", "half" if maneuver.half_dcv else f"{maneuver.dcv:+}", effect


def _effects(maneuver: Maneuver) -> list[str]:
    fall = "they are thrown clear" if maneuver.throws else "both fall" if maneuver.falls_too else "they fall"
    return _holding(
        {
            "-1 OCV for each 10 m run": maneuver.reckless,
            f"{maneuver.strength:+} STR": maneuver.strength,
            _KINDS.get(maneuver.does, ""): maneuver.does in _KINDS,
            "STR damage": maneuver.needs_hold,
            f"{'half of ' * maneuver.half_strength}STR, and 1d6 for each {maneuver.velocity} m run": maneuver.velocity,
            "some of the damage comes back": maneuver.recoil,
            "no defense counts": maneuver.no_defense,
            "holds them": maneuver.grabs,
            fall: maneuver.falls,
            "it lands at the end of the next Segment, unless they move": maneuver.delayed,
            "two attacks, each at -2 OCV, and a miss ends them": maneuver.cumulative,
        }
    )


def _holding(phrases: Mapping[str, object]) -> list[str]:
    return [words for words, holds in phrases.items() if holds]


def what_it_does(attack: Attack) -> str:
    reach = [f"{attack.range} m"] * bool(attack.range and not attack.mental)
    return ", ".join([_does(attack), *reach, *[f"{attack.area} m {attack.shape}"] * bool(attack.area)])


def _does(attack: Attack) -> str:
    dice = read_damage(attack.damage or "0d6")
    rolled, subject = dice.notation, ADJUSTABLE.get(attack.subject, attack.subject)
    fading = f"fading by 5 points {'a Turn' if attack.fades == TURN else f'in {duration(attack.fades)}'}"
    match attack.effect:
        case "aid":
            return f"Aid {rolled} to {subject or 'STR'}, {fading}"
        case "drain":
            return f"Drain {rolled} on {subject or 'STR'}, {fading}"
        case "healing":
            return f"Heals {rolled} of {subject or 'STUN and BODY'}"
        case "flash":
            return f"Flash {rolled}: no {subject or 'sight'} for a Segment for each BODY"
        case "darkness":
            return f"Darkness to {subject or 'sight'}, for as long as its END is paid"
        case "entangle":
            return f"Entangle {dice.plus(attack.body).notation}, with {dice.dice + attack.defense} defense"
        case "mental power":
            return f"{mental_power(subject).title()} {rolled}, against EGO"
        case "telekinesis":
            blow, kg = strength_damage(attack.might).notation, lift(attack.might)
            return f"STR {attack.might} from afar: strikes for {blow} and lifts {kg:,} kg"
        case "barrier":
            return f"A wall of {attack.body} BODY and {attack.defense} defense"
        case "dispel":
            return f"Dispel {rolled}: ends {subject or 'an effect'} on 15 or more"
        case "transform":
            return f"Transform {rolled}{f' into {subject}' * bool(subject)}, once it adds up to twice BODY"
    return f"{f'{rolled}, and on' if attack.damage else 'On'} a hit the GM is asked what it does"


_AGAINST = {
    "ED": "against ED",
    "none": "no defense",
    "mental": "mental",
    "power": "against Power Defense",
    "flash": "against Flash Defense",
}


def summary(attack: Attack) -> str:
    """'2d6 killing, 300 m, autofire 5'."""
    traits = {
        attack.damage: attack.damage,
        _AGAINST.get(attack.against, ""): attack.against != "PD",
        attack.effect: attack.effect in ("flash", "entangle"),
        f"{attack.range} m": attack.range and not attack.mental,
        f"{attack.area} m {attack.shape}": attack.area,
        "STUN only": attack.stun_only,
        f"{attack.attacks_with or 'OCV'} against {attack.aimed_at or 'DCV'}": attack.attacks_with or attack.aimed_at,
        f"autofire {attack.autofire}": attack.autofire > 1,
        "armor piercing": attack.armor_piercing,
        "penetrating": attack.penetrating,
    }
    return ", ".join(trait for trait, has in traits.items() if has)
