"""Which skill a character rolls."""

import re
from collections.abc import Sequence

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.profile import UNTRAINED, covered
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.figures import in_force, on_person
from scrounge.games.phoenix.gear.inventory import owed_about, owner
from scrounge.games.phoenix.gear.telling import Target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.crafts import crafts_for
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.skills import bare_skill, skill_id, skill_name
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import every, statuses
from scrounge.kit.world import World
from scrounge.names import fold, match, slug

SCROUNGING = "scrounging"


def rolls_of(who: Character) -> dict[str, int]:
    """Every characteristic roll and skill roll that they have."""
    profile = who.profile
    characteristics = {name: profile.characteristics.roll(name) for name in PRIMARY}
    # A stat line lists no skills, but anyone can look about them.
    characteristics |= {"Perception": characteristics["INT"]} if who.foe else {}
    return characteristics | {skill.name: skill.roll for skill in sorted(profile.skills, key=lambda skill: skill.roll)}


def skill_named(world: World, who: Character, typed: str) -> Target:
    """One of their own rolls, or else any other skill, untrained."""
    rolls = rolls_of(who)
    ids = {each.name: each.id for each in world.content(Skill).values()}
    ids |= {each.name: each.id for each in who.profile.skills}
    ids.setdefault("Perception", "perception")
    if typed in rolls:
        return Target(typed, rolls[typed], skill=ids.get(typed, ""))
    if in_category := _in_category(world, who, typed):
        return in_category
    if skill := who.profile.skill(typed):
        return Target(skill.name, skill.roll, skill=skill.id)
    known = {fold(bare_skill(name)) for name in rolls}
    others = [skill.name for skill in world.content(Skill).values() if fold(skill.name) not in known]
    exact = [name for name in others if slug(typed) in (ids[name], slug(name))]
    try:
        name = exact[0] if exact else match(typed, rolls, "skill")
    except Refusal:
        if subject := re.fullmatch(r"(PS|KS|SS|AK|CuK): *(\S.*)", typed.strip(), re.IGNORECASE):
            return Target(f"untrained {subject[1].upper()}: {subject[2]}", UNTRAINED, skill=skill_id(typed))
        name = match(typed, [*rolls, *others], "skill or characteristic")
    # Their build may still have a campaign's skill under an earlier name.
    if name not in rolls and (skill := who.profile.skill(ids[name])):
        return Target(name, skill.roll, skill=skill.id)
    return Target(name if name in rolls else f"untrained {name}", rolls.get(name, UNTRAINED), skill=ids.get(name, ""))


def _in_category(world: World, who: Character, typed: str) -> Target | None:
    """For a roll like 'Survival (Desert)', which is untrained unless they have that category."""
    name, _, asked = typed.strip().removesuffix(")").partition("(")
    skill = next((each for each in world.content(Skill).values() if slug(name) in (each.id, slug(each.name))), None)
    if not (asked and skill and skill.categories) or who.profile.skill(typed):
        return None
    own = (category for each in who.profile.skills if each.id == skill.id for category in each.categories)
    category = match(asked, dict.fromkeys((*skill.categories, *own)), f"category of {skill.name}")
    known = who.profile.skill(skill.id, category)
    name = f"{skill.name} ({category})"
    return Target(name if known else f"untrained {name}", known.roll if known else UNTRAINED, skill=skill.id)


def serves(tool: Item, target: Target) -> bool:
    """Whether a tool is meant for this skill."""
    return bool(tool.gear.skill) and skill_id(tool.gear.skill) in (target.skill, slug(bare_skill(target.name)))


def aided(target: Target, tool: Item | None) -> Target:
    return target.plus(tool.gear.bonus, f"for {tool.name}") if tool and serves(tool, target) else target


def with_effects(world: World, who: Character, target: Target) -> Target:
    """With whatever is in force on them, and their gear, adds to this roll (P81)."""
    if target.skill == "perception" and "blinded" in statuses(who.effects):
        return target.plus(-target.number, "for being blinded")
    if not (effects := in_force(world, who)):
        return target
    skill = world.content(Skill).get(target.skill)
    based_on = target.name if target.name in PRIMARY else skill.characteristic if skill else ""
    # Nobody says which sense a Perception roll is for, so it is for the usual one.
    figures = {"rolls", f"{based_on}_rolls", target.skill, *["sight"] * (target.skill == "perception")}
    for name, change in every(Change, effects, WORDS):
        if change.figure in figures:
            target = target.plus(change.by, f"for {name}")
        elif change.figure == based_on and name not in (each.name for each in who.effects):
            # What has been started on them is in their profile already, but what their gear always does is not.
            had = who.profile.characteristics
            raised = structs.replace(had, **{based_on: max(0, had[based_on] + change.by)})
            target = target.plus(raised.roll(based_on) - had.roll(based_on), f"for {name}")
    return target


def best_tool(world: World, who: Character, target: Target) -> Item | None:
    """Of those that they carry and that are in working order, the one that helps this roll most (P81)."""
    tools = (each for each in on_person(world, who) if serves(each, target) and each.gear.bonus > 0)
    ready = (
        each for each in tools if each.gear.usable and not (each.unfit or each.veiled) and not owed_about(world, each)
    )
    return max(ready, key=lambda each: each.gear.bonus, default=None)


def skill_of(who: Character, id: str, category: str = "") -> Target:
    if skill := who.profile.skill(id, category):
        return Target(bare_skill(skill.name), skill.roll, skill=skill.id, categories=skill.categories)
    name = f"{skill_name(id)} ({category})" if category else skill_name(id)
    return Target(f"untrained {name}", UNTRAINED, skill=skill_id(id))


def origin_skill(who: Character) -> str:
    return "ps: TMP Team Member" if who.build.origin == "TMP" else SCROUNGING


def upkeep_skill(who: Character, gear: Sequence[Gear]) -> Target:
    """The best of their origin's skill and the technical skills that fit all of this gear."""
    technical = (
        Target(bare_skill(skill.name), skill.roll, skill=skill.id, categories=skill.categories)
        for skill in who.profile.skills
        if gear and all(fits(skill.id, skill.categories, each) for each in gear)
    )
    return max((skill_of(who, origin_skill(who)), *technical), key=lambda skill: skill.base)


def fits(skill: str, categories: Sequence[str], gear: Gear) -> bool:
    """Whether a skill, by id and with its categories, looks after this gear."""
    return any(skill == skill_id(craft.skill) and covered(craft.category, categories) for craft in crafts_for(gear))


def maintainer(world: World, item: Item) -> Character:
    """Who maintains an item: its owner or, for what the party shares, whoever does it best."""
    if (holder := owner(world, item)) and holder.status == "active":
        return holder
    party = [who for who in world.party(Character) if not who.hidden]
    if not party:
        raise Refusal(f"Nobody is here to look after {item.name}. Add a character first.")
    return max(party, key=lambda who: (not who.away, upkeep_skill(who, [item.gear]).base))
