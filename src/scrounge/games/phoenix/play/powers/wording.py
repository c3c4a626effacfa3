"""Attacks, limits and training in sentences. Each is made from the data that play uses."""

from collections.abc import Iterator

from msgspec.structs import replace

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.tables import tables
from scrounge.games.hero.profile import CombatLevels, Power, Profile
from scrounge.games.phoenix.combat.narration.describing import maneuver_row, what_it_does
from scrounge.games.phoenix.rules.side_effects import hurt_by, lowered_by
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.kit.clock import duration
from scrounge.names import capitalized, counted, listed

_AGAINST = {
    "PD": "against PD",
    "ED": "against ED",
    "mental": "against Mental Defense",
    "power": "against Power Defense",
    "flash": "against Flash Defense",
    "none": "against no defense",
}
_TRAITS = {
    "armor_piercing": "halves their defense",
    "penetrating": "always gets a little through",
    "stun_only": "does no BODY",
    "does_body": "does BODY",
    "reduced_penetration": "meets their defense twice for its BODY",
    "reduced_by_range": "weakens with range",
    "explosion": "weakens away from its centre",
    "selective": "rolls against each one in its area",
    "personal_immunity": "spares its user",
    "indirect": "ignores cover",
    "no_knockback": "knocks nobody back",
}


def attack_words(attack: Attack) -> str:
    """'Hand to hand: 1d6 killing against ED, and STR adds. 1 END.'"""
    where = f"Up to {attack.range:,} m away" if attack.range else "In sight" if attack.mental else "Hand to hand"
    if attack.area:
        area = f"a {attack.area} m {attack.shape}"
        where = f"{where}, on all in {area}" if attack.range else f"From where they stand, on all in {area}"
    mind = "M" * attack.mental
    values = f"{attack.attacks_with or f'O{mind}CV'} against {attack.aimed_at or f'D{mind}CV'}"
    also = [words for field, words in _TRAITS.items() if getattr(attack, field)]
    also += [f"rolls {values}"] * (values != "OCV against DCV")
    also += [f"has {attack.ocv:+} OCV"] * bool(attack.ocv)
    also += [f"fires {attack.autofire} shots in a burst"] * (attack.autofire > 1)
    also += [f"has +{attack.stun_multiplier} to its STUN multiplier"] * bool(attack.stun_multiplier)
    also += [f"takes {'no' if attack.range_modifier == 'none' else 'half the'} range penalty"] * (
        attack.range_modifier != "full"
    )
    also += [f"needs STR {attack.str_min}"] * bool(attack.str_min)
    sentences = (
        f"{where}: {_effect(attack)}.",
        f"It {listed(also)}." * bool(also),
        attack.note,
        f"{attack.end} END." * bool(attack.end),
    )
    return " ".join(filter(None, sentences))


def _effect(attack: Attack) -> str:
    if attack.effect == "damage":
        return f"{attack.damage} {_AGAINST[attack.against]}{', and STR adds' * attack.strength}"
    return what_it_does(replace(attack, range=0, area=0))


def _a(name: str) -> str:
    return f"{'an' if name[:1].lower() in 'aeio' else 'a'} {name}"


def limit_words(power: Power) -> Iterator[str]:
    limits = power.limits
    after = {"plain": "", "burnout": " (or it works once more and stops)", "jammed": " (or it jams)"}[power.failing]
    wait = "a Phase" if limits.seconds == 1 else duration(limits.seconds)
    needs = {
        f"a roll of {power.activation}-{after}": power.activation,
        f"{_a(power.check.name)} roll of {power.check.roll}-" if power.check else "": power.check,
        f"{wait} to get ready" if limits.seconds else "a Full Phase": limits.full_phase,
        "a free hand": limits.hands,
        "spoken words": limits.voice,
        "its focus": power.focus,
    }
    if wanted := [words for words, holds in needs.items() if holds]:
        yield f"It needs {listed(wanted)}."
    if power.charges:
        yield f"{counted(power.charges, 'charge')}, {'back each midnight' if power.recharges else 'gone once used'}."
    yield from ["It can be set off at any moment."] * limits.at_once
    if limits.dcv != "full":
        yield f"It leaves them at {'half DCV' if limits.dcv == 'half' else 'DCV 0'}{', and unaware' * limits.unaware}."
    if limits.only:
        yield f"Only {WORDS.circumstances[limits.only]}."
    yield from ["It cannot be used while another power is on."] * limits.lockout
    yield from [f"It is Linked to {limits.linked}."] * bool(limits.linked)
    yield from ["The GM says when it works."] * limits.involuntary
    if side := limits.side_effect:
        told = "" if hurt_by(side) or lowered_by(side) else ", which the GM narrates"
        yield f"{'Each use has' if limits.side_effect_always else 'A failed roll has'} a side effect ({side}){told}."


def profile_words(has: Profile, without: Profile) -> Iterator[str]:
    """What one purchase adds to a profile, where effects have no word for it."""
    for levels in has.combat_levels:
        uses = "OCV" if levels.ocv_only else "OMCV, DMCV or damage" if levels.mental else "OCV, DCV or damage"
        yield f"{counted(levels.count, 'level')} for {uses} {_with(levels)}."
    yield from (f"Up to {it.count} of the range penalty is ignored {_with(it)}." for it in has.range_levels)
    yield from (f"Up to {it.count} of the penalty for aiming is ignored {_with(it)}." for it in has.aim_levels)
    yield from (f"+{it.count} Damage Classes {_with(it)}." for it in has.weapon_classes)
    for maneuver in (each for each in tables().maneuvers if each.id in has.maneuvers):
        _, ocv, dcv, effect = maneuver_row(maneuver)
        yield f"OCV {ocv or '+0'}, DCV {dcv or '+0'}. {capitalized(effect).removesuffix('.')}."
    yield from [f"+{has.extra_dcs} Damage Class{'es' * (has.extra_dcs > 1)} with martial maneuvers."] * bool(
        has.extra_dcs
    )
    for against, classes in has.damage_negation:
        yield f"Each hit {_AGAINST[against]} loses {counted(classes, 'Damage Class', 'Damage Classes')}."
    if (rate := has.regeneration) and rate != without.regeneration:
        yield f"Heals {rate.body} BODY every {duration(rate.seconds).removeprefix('1 ')}."
    before = {skill.name: skill.roll for skill in without.skills}
    raised = [(it.name, it.roll - before[it.name]) for it in has.skills if it.roll > before.get(it.name, it.roll)]
    if raised:
        which = listed(name for name, _ in raised) if len(raised) < 6 else f"{len(raised)} rolls"
        yield f"{raised[0][1]:+} to {which}."
    yield from (f"It rolls {it.roll}-." for it in has.skills if it.name not in before)


def _with(levels: CombatLevels) -> str:
    broad = {"all HTH": "hand to hand", "all ranged": "at range", "all attacks": "with any attack"}
    return broad.get(levels.breadth) or f"with {levels.subject.removeprefix('with ')}"
