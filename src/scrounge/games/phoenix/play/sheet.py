"""The party at a glance, and a character's sheet, where a tap on a skill rolls it."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.games.hero.characteristics import NAMES, PRIMARY
from scrounge.games.hero.combat.health import state
from scrounge.games.phoenix.build.origins import background_name, origin_name
from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.figures import armor_of
from scrounge.games.phoenix.play.describing import badges
from scrounge.games.phoenix.play.gear_views import title
from scrounge.games.phoenix.play.powers.rows import on_the_sheet
from scrounge.games.phoenix.play.repairs import Repair
from scrounge.games.phoenix.play.scrounging import Search
from scrounge.games.phoenix.play.skills import SkillRoll
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.vocabulary import COMBAT_VALUES, WORDS
from scrounge.games.wasteland.effects.sentences import in_words
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Buttons, Card, Meter, Row, Rows, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized


def party_cards(world: World) -> Iterator[Block]:
    party = world.party(Character)
    if not party:
        yield Text("Nobody is in the party yet.", "quiet")
    for who in party:
        jobs = [
            button(world, SkillRoll, "Roll", ask=["skill", "modifier", "penalty", "using"], who=who.id),
            button(world, Search, ask=["modifier", "helpers", "place", "using"], who=who.id),
            button(world, Repair, ask=["items", "using"], who=who.id),
        ]
        blocks: list[Block] = [*_meters(who), Stats(_combat_values(world, who, ("OCV", "DCV", "SPD", "PD", "ED")))]
        yield Card(who.name, [*blocks, *_gear(world, who), Buttons(jobs)], _calling(who), _states(who), link=who.id)


def _gear(world: World, who: Character) -> Iterator[Block]:
    """Weapons and armor in sight, and tools and vehicles folded away."""

    def rows(items: list[Item]) -> Rows:
        return Rows([Row(title(item), badges=badges(world, item), link=item.id) for item in items], "Unarmed.")

    held = world.held_by(Item, who.id)
    arms = [item for kind in ("weapon", "armor") for item in held if item.gear.kind == kind]
    yield rows(arms)
    if others := [item for item in held if item.gear.usable and item not in arms]:
        yield Section(f"Tools and transport ({len(others)})", [rows(others)], folded=True)


def figures(world: World, who: Character) -> Iterator[Block]:
    if _calling(who) or _states(who):
        yield Rows([Row(_calling(who), who.epitaph, _states(who))])
    yield from _meters(who)
    has = who.profile.characteristics
    yield Stats([_rolled(world, who, name, str(has[name]), f"{has.roll(name)}-") for name in PRIMARY])
    yield Stats(_combat_values(world, who, tuple(name for name in NAMES if name not in _SHOWN_ABOVE)))
    for effect in who.effects:
        yield Text(f"{capitalized(effect.name)}: {in_words(effect.does, WORDS)}.", "warn")
    for hindrance in armor_of(world.held_by(Item, who.id)).hindrances:
        yield Text(f"Their armor leaves them {hindrance}.", "warn", rule="armor")


_SHOWN_ABOVE = (*PRIMARY, "STUN", "BODY", "END")


def skills(world: World, who: Character) -> Iterator[Block]:
    known = sorted(who.profile.skills, key=lambda skill: skill.name)
    rolls = [_skill(world, who, skill.name, skill.roll) for skill in known]
    other = button(world, SkillRoll, "Another roll", ask=["skill", "modifier", "penalty", "using"], who=who.id)
    yield Section("Skills", [Stats(rolls), Buttons([other])])


def _skill(world: World, who: Character, name: str, roll: int) -> Stat:
    """Its categories go in small print, where a phone has room for them."""
    label, _, categories = name.removesuffix(")").partition(" (")
    stat = _rolled(world, who, name, f"{roll}-", categories.replace("/", " / "))
    return structs.replace(stat, label=label) if categories else stat


def abilities(world: World, who: Character) -> Iterator[Block]:
    return on_the_sheet(world, who)


def _rolled(world: World, who: Character, name: str, value: str, hint: str) -> Stat:
    tap = button(world, SkillRoll, name, who=who.id, skill=name) if who.status == "active" else None
    return Stat(name, value, hint, button=tap)


def _meters(who: Character) -> list[Meter]:
    pools = zip(("STUN", "BODY", "END"), who.health, who.frame.full, strict=True)
    return [Meter(name, left, full) for name, left, full in pools if name != "STUN" or not who.frame.automaton]


def _combat_values(world: World, who: Character, names: tuple[str, ...]) -> list[Stat]:
    """As a fight would start them: in their armor and under their load."""
    has = who.profile.characteristics
    fighter = fighter_of(world, who, at_rest=True)
    guards = {"PD": fighter.guard("PD"), "ED": fighter.guard("ED")}
    now = {name: fighter.value(name).total for name in COMBAT_VALUES} | {"Running": fighter.running}

    def stat(name: str) -> Stat:
        unit = "" if name.isupper() else "m"
        if (guard := guards.get(name)) and guard.resistant:
            return Stat(name, str(guard.normal + guard.resistant), f"{guard.resistant} resistant")
        if now.get(name, has[name]) != has[name]:
            return Stat(
                name, f"{now[name]}{unit}", f"{has[name]}{unit} {'usually' if who.effects else 'unburdened'}", "warn"
            )
        return Stat(name, f"{has[name]}{unit}")

    return list(map(stat, names))


def _calling(who: Character) -> str:
    """'Topsider · Merchant · Sam'."""
    backgrounds = map(background_name, dict.fromkeys(who.build.backgrounds))
    words = (who.foe.name if who.foe else origin_name(who.build.origin), *backgrounds, who.player)
    return " · ".join(filter(None, words))


def _states(who: Character) -> list[Badge]:
    now = state(who.health, who.frame) if who.status == "active" else who.status
    shown = [] if now == "up" else [Badge("stable" if now == "dying" and who.stable else now, "bad")]
    return shown + [Badge("away", "quiet")] * who.away
