"""A character, written into the sheet. Every figure comes from the function that uses it in play."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.combat.contests import presence_dice
from scrounge.games.hero.combat.move import known_maneuvers
from scrounge.games.hero.combat.tables import phases, tables
from scrounge.games.hero.combat.to_hit import Value
from scrounge.games.hero.encumbrance import lift
from scrounge.games.hero.profile import UNTRAINED
from scrounge.games.phoenix.build.origins import background_name, origin_name
from scrounge.games.phoenix.build.penalties import MOST, penalty_on
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.creation.balance import knows_balance
from scrounge.games.phoenix.creation.findings import WAIVED
from scrounge.games.phoenix.creation.points import SECTIONS, subtotals
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.figures import kg_carried, on_person
from scrounge.games.phoenix.paper.attacks import attack_rows, maneuver_rows
from scrounge.games.phoenix.paper.form import Entries, laid_out
from scrounge.games.phoenix.paper.gear import gear_row, pack_row
from scrounge.games.phoenix.play.powers.gaps import complication_gaps, not_applied
from scrounge.games.phoenix.play.powers.rows import counts_charges, shown_abilities
from scrounge.games.phoenix.play.skills import skill_target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.charges import charges_left
from scrounge.games.wasteland.paper.layout import Box, Cell, Entry, Figure, Piece, Sheet, Track, Words, countdown
from scrounge.kit.world import World

_MOST_CHARGES = 16


def blank(world: World) -> Sheet:
    return laid_out(Entries(maneuvers=list(maneuver_rows([each for each in tables().maneuvers if not each.martial]))))


def sheet(world: World, who: Character) -> Sheet:
    who = structs.replace(who, effects=())
    profile, at_hand, items = who.profile, on_person(world, who), world.held_within(Item, (who.id,))
    fighter = fighter_of(world, who, at_rest=True)
    strength = profile.characteristics.STR
    standing, remarks = ([Figure("Origin", who.foe.name)], []) if who.foe else _standing(world, who)
    figures = [*standing, Figure("Player", who.player), *_rolls(world, who), *_figures(fighter), *_movement(world, who)]
    entries = Entries(
        name=who.name,
        figures={figure.label: figure for figure in figures},
        phases=list(map(str, phases(profile.characteristics.SPD))),
        pools=list(_pools(who)),
        attacks=list(attack_rows(world, fighter, at_hand)),
        maneuvers=list(maneuver_rows(known_maneuvers(profile), profile)),
        skills=list(_skills(world, who)),
        gear=[gear_row(world, who, item) for item in items if item.gear.usable],
        pack=[pack_row(item) for item in items if not item.gear.usable],
        load=f"{kg_carried(world, who):,.1f} kg carried in all. They can lift {lift(strength):,}.",
        powers=list(_powers(world, who)),
        complications=list(_complications(who)),
        remarks=[*remarks, *([Box("About them", [Words(who.backstory)])] if who.backstory else [])],
    )
    return laid_out(entries)


def _standing(world: World, who: Character) -> tuple[list[Figure], list[Piece]]:
    """Their origin and points, and whatever the rules object to or the GM has waived."""
    build = who.build
    ledger, found = audit(world, build, whole=world.confides(who.id))
    figures = [
        Figure("Origin", origin_name(build.origin)),
        Figure("Backgrounds", ", ".join(map(background_name, dict.fromkeys(build.backgrounds)))),
        Figure("Points", f"{ledger.total} of {ledger.budget}" if knows_balance(world, who) else str(ledger.total)),
        Figure("Experience", str(build.experience or "")),
    ]
    spent = ", ".join(f"{SECTIONS[section].lower()} {cost}" for section, cost in subtotals(ledger).items() if cost)
    words = [
        Words(f"{spent}.", "Points:") if spent else Words("None spent."),
        *(
            Words(each.message.removeprefix(WAIVED), WAIVED.strip())
            for each in found
            if each.message.startswith(WAIVED)
        ),
        *(Words(each.message, "Against the rules:") for each in found if each.severity == "error"),
    ]
    return figures, [Box("The books", words)]


def _rolls(world: World, who: Character) -> Iterator[Figure]:
    has = fighter_of(world, who, at_rest=True).profile.characteristics
    for name in PRIMARY:
        yield Figure(name, str(has[name]), f"roll {skill_target(world, who, name).number}-")


def _figures(fighter: Fighter) -> Iterator[Figure]:
    profile = fighter.profile
    has = profile.characteristics
    yield _combat_value("OCV", fighter.value("OCV"), has.OCV)
    yield _combat_value("DCV", fighter.value("DCV"), has.DCV)
    yield Figure("OMCV", str(has.OMCV))
    yield Figure("DMCV", str(has.DMCV), f"defense {profile.mental_defense}" * bool(profile.mental_defense))
    for against in ("PD", "ED"):
        guard = fighter.guard(against)
        hint = f"{guard.resistant} resistant{f', {guard.reduction}% off' * bool(guard.reduction)}"
        yield Figure(against, str(guard.normal + guard.resistant), hint)
    yield Figure(
        "SPD", str(has.SPD), f"Acts on DEX {fighter.figures.quickness}. Everyone takes a Recovery after Segment 12."
    )
    yield Figure("REC", str(has.REC), "STUN and END")
    yield Figure("Perception", f"{fighter.figures.roll('perception')}-")
    yield Figure("Presence", presence_dice(has.PRE, fighter.figures.of("presence_dice")).notation, "attack")


def _combat_value(name: str, now: Value, own: int) -> Figure:
    return Figure(name, str(now.total), f"{own} {'unaided' if now.total > own else 'unburdened'}" * (now.total != own))


def _movement(world: World, who: Character) -> Iterator[Figure]:
    has, now = who.profile.characteristics, fighter_of(world, who, at_rest=True).running
    yield Figure("Running", f"{now}m", f"{has.Running}m unburdened" * (now != has.Running))
    yield from (Figure(name, f"{has[name]}m") for name in ("Swimming", "Leaping"))


def _pools(who: Character) -> Iterator[Track]:
    frame, left = who.frame, who.health
    full = frame.full
    if not frame.automaton:
        stunned = "" if frame.unstunnable else f"Stunned by one hit of more than {frame.con}. "
        yield Track(
            Figure("STUN", str(full.stun), f"{stunned}Knocked out at 0."), [countdown("", full.stun, left.stun)]
        )
    body = [countdown("", full.body, left.body)]
    if frame.automaton:
        yield Track(Figure("BODY", str(full.body), "Stops at 0."), body)
    else:
        dying = countdown("Dying", 0, left.body, bottom=1 - full.body)
        yield Track(Figure("BODY", str(full.body), f"Dying at 0, and dead at −{full.body}."), [*body, dying])
    yield Track(Figure("END", str(full.end)), [countdown("", full.end, left.end)])


def _skills(world: World, who: Character) -> Iterator[Sequence[Cell]]:
    profile, marked = who.profile, ""
    for skill in sorted(profile.skills, key=lambda skill: (skill.everyman, skill.name)):
        if skill.id != "perception":
            advanced = ", advanced" * (skill.id == "scrounging" and profile.advanced_scrounging)
            roll = skill_target(world, who, skill.name, penalty=0).number
            penalty = penalty_on(world, who.build, skill.id)
            name = skill.name + advanced + " *" * penalty.offered
            marked = penalty.name if penalty.offered else marked
            yield name if skill.everyman else Entry(name), f"{roll}-"
    yield "Anything else, untrained", f"{UNTRAINED}-"
    if marked:
        yield f"* {marked}: −1 to −{MOST}", ""


def _powers(world: World, who: Character) -> Iterator[Sequence[Cell]]:
    """Equipment is with the gear, and is here too only to say what of it is not applied."""
    for ability in [] if who.foe else shown_abilities(world, who):
        power, told = ability.power, ability.told
        if ability.section == "equipment" or not power:
            yield from [(Entry(ability.name, not_applied(ability.gaps)), "", "", "")] * bool(ability.gaps)
            continue
        rolls = (power.activation, power.check.roll if power.check else 0)
        left = charges_left(who.used, power, world.clock)
        charges = [countdown("", power.charges, left, most=_MOST_CHARGES)] if counts_charges(who, power) else ""
        roll = " ".join(f"{each}-" for each in rolls if each)
        yield Entry(ability.title, told), str(power.end or ""), roll, charges


def _complications(who: Character) -> Iterator[Sequence[Cell]]:
    for each, bought in zip(who.profile.complications, who.build.complications, strict=False):
        entry, gaps = _described(each.name, each.text), not_applied(complication_gaps(bought))
        yield structs.replace(entry, detail=f"{entry.detail} {gaps}".strip()), str(each.points)


def _described(name: str, text: str) -> Entry:
    """The small print does not say the name again: 'TF' over 'Equines'."""
    rest = re.sub(rf"^{re.escape(name)}(?:[;:,] | |$)|: {re.escape(name)}(?= \(|$)", "", text, count=1)
    return Entry(name, re.sub(r"^\(([^()]*)\)$", r"\1", rest))
