"""A character's sheet, where a tap on a skill rolls it."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import structs

from scrounge.games.hero.characteristics import NAMES, PRIMARY
from scrounge.games.hero.combat.health import state
from scrounge.games.hero.profile import SkillRoll as KnownSkill
from scrounge.games.phoenix.build.origins import background_name, catalog_of, origin_name
from scrounge.games.phoenix.build.penalties import penalty_on
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.figures import armor_of, in_force
from scrounge.games.phoenix.play.captions import IN_FULL, ON_A_STAT_LINE
from scrounge.games.phoenix.play.skills import Sense, SkillRoll, skill_target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.vocabulary import COMBAT_VALUES, WORDS
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import every
from scrounge.games.wasteland.effects.sentences import in_words
from scrounge.kit.buttons import button, editable
from scrounge.kit.views import Badge, Block, Buttons, Meter, Row, Rows, Section, Spots, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized


def figures(world: World, who: Character) -> Iterator[Block]:
    if calling_of(who) or state_badges(who):
        about = editable(world, who, "build.origin", "build.backgrounds", "foe.name", "player", "status", "away")
        yield Rows([Row(calling_of(who), who.epitaph, state_badges(who), edit=about)])
    yield from meters(world, who)
    has = fighter_of(world, who, at_rest=True).profile.characteristics
    yield Stats(
        [
            _rolled(world, who, name, str(has[name]), f"{IN_FULL[name]} {has.roll(name)}-", _base(world, who, name))
            for name in PRIMARY
        ]
    )
    rest = combat_values(world, who, tuple(name for name in NAMES if name not in _SHOWN_ABOVE), in_full=True)
    yield Stats([stat for stat in rest if stat.label.isupper()])
    yield Stats([stat for stat in rest if not stat.label.isupper()])
    for place, effect in enumerate(who.effects, 1):
        if not effect.course:
            told = f"{capitalized(effect.name)}: {in_words(effect.does, WORDS)}."
            yield Text(told, "warn", edit=editable(world, who, f"effects.{place}"))
    for hindrance in armor_of(world.held_by(Item, who.id)).hindrances:
        yield Text(f"Their armor leaves them {hindrance}.", "warn", rule="armor")


_SHOWN_ABOVE = (*PRIMARY, "STUN", "BODY", "END")
_FAMILIES = {"PS": "Profession", "KS": "Knowledge", "SS": "Science", "AK": "Area", "CK": "City", "CuK": "Culture"}


def _base(world: World, who: Character, name: str) -> Spots:
    """Where a characteristic is stored."""
    if not who.foe:
        return editable(world, who, f"build.characteristics.{name}")
    return editable(world, who, f"foe.{ON_A_STAT_LINE[name]}") if name in ON_A_STAT_LINE else ()


def _sources(world: World, who: Character, skill: KnownSkill) -> Spots:
    """Its levels, the characteristic that it rests on, and how it was learnt."""
    if not world.seat.is_gm:
        return ()
    bought = [f"build.skills.{place}" for place, each in enumerate(who.build.skills, 1) if each.key == skill.id]
    listed = catalog_of(who.build).skill(skill.id)
    rests_on = "INT" if skill.id == "perception" else listed.characteristic if listed and not skill.everyman else ""
    if not (bought or rests_on or skill.everyman):
        return editable(world, who, "build.vocation", "build.origin")
    return (
        editable(world, who, *(f"{path}.levels" for path in bought))
        + (_base(world, who, rests_on) if rests_on else ())
        + editable(world, who, *(f"{path}.options" for path in bought))
    )


def skills(world: World, who: Character) -> Iterator[Block]:
    known = sorted(who.profile.skills, key=lambda skill: skill.name)
    helped = {change.figure for _, change in every(Change, in_force(world, who), WORDS)}
    # A reputation or a contact is rolled among the talents, where its roll also does something.
    perks = {each.kind for each in who.profile.traits if each.check}
    rolls = [_skill(world, who, it, bool(helped)) for it in known if not any(it.id.startswith(kind) for kind in perks)]
    other = button(world, SkillRoll, "Another roll", ask=["skill", "modifier", "penalty", "using"], who=who.id)
    yield Section("Skills", [Stats([*rolls, *_senses(world, who, helped)]), Buttons([other])])


def _skill(world: World, who: Character, skill: KnownSkill, helped: bool) -> Stat:
    """Its categories go in small print, where a phone has room for them. The origin's penalty is asked for."""
    label, _, categories = skill.name.removesuffix(")").partition(" (")
    roll = skill_target(world, who, skill.name, penalty=0).number if helped or skill.id == "perception" else skill.roll
    penalty = penalty_on(world, who.build, skill.id)
    family, _, subject = label.partition(": ")
    label = subject if family in _FAMILIES and subject else label
    hints = (
        _FAMILIES.get(family, ""),
        categories.replace("/", " / "),
        f"{skill.roll}- usually" * (roll != skill.roll),
        penalty.name * penalty.offered,
    )
    offer = {"ask": ["penalty"], "penalty": penalty.size} if penalty.offered else {}
    stat = _rolled(
        world, who, skill.name, f"{roll}-", " · ".join(filter(None, hints)), _sources(world, who, skill), **offer
    )
    return structs.replace(stat, label=label)


def _senses(world: World, who: Character, helped: set[str]) -> Iterator[Stat]:
    """Perception by a sense that is keener than the rest, or from afar."""
    sense: Sense
    for sense in ("hearing", "smell"):
        if sense in helped:
            roll = skill_target(world, who, "Perception", sense=sense).number
            yield structs.replace(
                _rolled(world, who, "Perception", f"{roll}-", "Perception", sense=sense), label=sense.title()
            )
    if "telescopic" in helped:
        roll = skill_target(world, who, "Perception").number
        yield structs.replace(
            _rolled(world, who, "Perception", f"{roll}-", "Perception", ask=["range"]), label="From afar"
        )


def _rolled(world: World, who: Character, name: str, value: str, hint: str, edit: Spots = (), **more: Any) -> Stat:
    tap = button(world, SkillRoll, name, who=who.id, skill=name, **more) if who.status == "active" else None
    return Stat(name, value, hint, button=tap, edit=edit)


def meters(world: World, who: Character) -> list[Meter]:
    pools = zip(("STUN", "BODY", "END"), who.health, who.frame.full, strict=True)
    return [
        Meter(name, left, full, editable(world, who, name.lower()) + _base(world, who, name))
        for name, left, full in pools
        if name != "STUN" or not who.frame.automaton
    ]


def combat_values(world: World, who: Character, names: tuple[str, ...], *, in_full: bool = False) -> list[Stat]:
    """As a fight would start them: in their armor and under their load."""
    stats = figure_stats(who, fighter_of(world, who, at_rest=True), names, in_full=in_full)

    def sources(name: str) -> Spots:
        if name not in ("PD", "ED") or not world.seat.is_gm:
            return _base(world, who, name)
        worn = (item for item in world.held_by(Item, who.id) if item.is_armor and item.worn)
        armor = (spot for item in worn for spot in editable(world, item, f"gear.{name.lower()}"))
        return *_base(world, who, name), *editable(world, who, f"foe.resistant_{name.lower()}"), *armor

    return [structs.replace(stat, edit=sources(stat.label)) for stat in stats]


def figure_stats(who: Character, fighter: Fighter, names: Iterable[str], *, in_full: bool = False) -> list[Stat]:
    """For the sheet and the builder's Review alike."""
    has = who.profile.characteristics
    guards = {"PD": fighter.guard("PD"), "ED": fighter.guard("ED")}
    now = structs.asdict(fighter.profile.characteristics) | {name: fighter.value(name).total for name in COMBAT_VALUES}

    def stat(name: str) -> Stat:
        unit = "" if name.isupper() else "m"
        if (guard := guards.get(name)) and guard.resistant:
            return Stat(name, str(guard.normal + guard.resistant), f"{guard.resistant} resistant")
        if now.get(name, has[name]) != has[name]:
            better = now[name] > has[name]
            usual = "unaided" if better else "usually" if who.effects else "unburdened"
            return Stat(name, f"{now[name]}{unit}", f"{has[name]}{unit} {usual}", "good" if better else "warn")
        return Stat(name, f"{has[name]}{unit}", IN_FULL.get(name, "") * in_full)

    return [stat(name) for name in names]


def calling_of(who: Character) -> str:
    """'Topsider · Merchant · Sam'."""
    backgrounds = map(background_name, dict.fromkeys(who.build.backgrounds))
    words = (who.foe.name if who.foe else origin_name(who.build.origin), *backgrounds, who.player)
    return " · ".join(filter(None, words))


def state_badges(who: Character) -> list[Badge]:
    now = state(who.health, who.frame) if who.status == "active" else who.status
    shown = [] if now == "up" else [Badge("stable" if now == "dying" and who.stable else now, "bad")]
    return shown + [Badge("away", "quiet")] * who.away
