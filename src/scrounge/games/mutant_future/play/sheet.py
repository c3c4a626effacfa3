"""A character's sheet. A tap on a save or a door rolls it."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.commands.hazards import MakeSave
from scrounge.games.mutant_future.combat.commands.wounds import Heal, Hurt
from scrounge.games.mutant_future.figures.figures import Figures, hit_point_meter
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.gear.describing import pounds
from scrounge.games.mutant_future.play.captions import IN_FULL
from scrounge.games.mutant_future.play.doors import ForceDoor
from scrounge.games.mutant_future.play.item_views import item_row
from scrounge.games.mutant_future.play.mutations.rows import mutation_rows
from scrounge.games.mutant_future.play.reactions import CheckMorale, retainers_of
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.abilities import ABILITIES, modifiers
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.combat import needs_to_hit
from scrounge.games.mutant_future.rules.experience import xp_for
from scrounge.games.mutant_future.rules.hazards import FAILURES_TO_MUTATE, SAVES
from scrounge.games.mutant_future.rules.sheets import Ability
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.in_force import InForce, statuses
from scrounge.kit.buttons import button, editable
from scrounge.kit.clock import duration
from scrounge.kit.views import Badge, Block, Buttons, Row, Rows, Section, Spots, Stat, Stats, Table, Text
from scrounge.kit.world import World
from scrounge.names import counted, listed

_MOST_WEIGHED = 5
_ARMOR_CLASSES = range(9, -3, -1)


def title_of(character: Character) -> str:
    return character.foe.name if character.foe else f"level {character.level} {character.kind.name}"


def badges(world: World, character: Character) -> list[Badge]:
    if character.status != "active":
        return [Badge(character.status, "bad" if character.status == "dead" else "quiet")]
    found = [Badge(_lasting(each, world), "warn") for each in character.effects]
    if character.failed_radiation_saves and character.kind.irradiated != "nothing":
        found.append(Badge(f"{character.failed_radiation_saves} of {FAILURES_TO_MUTATE} doses to mutate", "warn"))
    return found + ([Badge("away", "quiet")] if character.away else [])


def _lasting(effect: InForce, world: World) -> str:
    state = listed(WORDS.condition(status).name for status in statuses([effect])) or f"under {effect.name}"
    if effect.secret and not world.seat.is_gm:
        return state
    state += f", {counted(effect.pool, 'point')} left" * bool(effect.pool)
    return state if effect.until is None else f"{state}, {duration(effect.until - world.clock)}"


def _from(figures: Figures, *paths: str) -> Spots:
    return editable(figures.world, figures.character, *paths)


def vitals(figures: Figures) -> Stats:
    world, movement, armor = figures.world, figures.movement, figures.armor
    cover = (editable(world, armor, "gear.armor_class") if armor else ()) + _from(figures, "abilities.DEX", "foe.ac")
    heaviest = sorted(figures.items, key=lambda item: -item.weight)[:_MOST_WEIGHED]
    load = tuple(spot for item in heaviest for spot in editable(world, item, "gear.weight"))
    flying = f"{figures.flying}' ({figures.flying // 3}')"
    return Stats(
        [
            Stat("AC", str(figures.armor_class), figures.armor_class_explained, edit=cover),
            Stat("Melee", *_bonus(figures.to_hit(melee=True), "to hit"), edit=_from(figures, "abilities.STR")),
            Stat("Missile", *_bonus(figures.to_hit(melee=False), "to hit"), edit=_from(figures, "abilities.DEX")),
            Stat("Move", str(movement), f"carrying {pounds(figures.load)}", "" if movement.turn else "bad", edit=load),
            *[Stat("Fly", flying, edit=_from(figures, "mutations"))] * bool(figures.flying),
        ]
    )


def top(world: World, character: Character) -> Iterator[Block]:
    """Above the attacks. Anyone with a stat line has that in place of the rest."""
    if not character.foe:
        yield from _top(Figures(world, character))
    if character.status == "active":
        yield Buttons([button(world, Hurt, who=character.id), button(world, Heal, who=character.id)])


def below(world: World, character: Character) -> Iterator[Block]:
    """The rolls are kept apart from the mutations, whose buttons change with everybody's wounds."""
    yield from world.built(_own_rolls, character)
    if not character.foe:
        yield from _below(Figures(world, character))


def _own_rolls(world: World, character: Character) -> Iterator[Block]:
    return _rolls(Figures(world, character))


def retainers(world: World, character: Character) -> Iterator[Block]:
    if hired := retainers_of(world, character):
        rows = [
            Row(each.name, title_of(each), buttons=[button(world, CheckMorale, "Morale", who=each.id)], link=each.id)
            for each in hired
        ]
        yield Section("Retainers", [Rows(rows)])


def preview(figures: Figures) -> Iterator[Block]:
    """The whole sheet of someone who is not in the campaign, and so has nothing to press."""
    yield from _top(figures)
    yield from _rolls(figures)
    yield from _below(figures)
    rows = [item_row(figures.world, item) for item in figures.items]
    yield Section("Gear", [Rows(rows, empty="Nothing yet."), Text(f"Purse: {money(figures.character.copper)}")])


def _top(figures: Figures) -> Iterator[Block]:
    character = figures.character
    states = "".join(f" · {badge.text}" for badge in badges(figures.world, character))
    yield Text(
        f"{character.kind.name}, level {character.level}, {character.alignment}{states}",
        edit=_from(figures, "level", "race", "alignment", "status", "away"),
    )
    yield hit_point_meter(figures)
    if len(figures.hit_points.parts) > 1:
        yield Text(f"Hit points: {figures.hit_points.explained()}.", "quiet", edit=_from(figures, "max_hp"))
    yield vitals(figures)


def _rolls(figures: Figures) -> Iterator[Block]:
    yield _saves(figures)
    if not figures.character.foe:
        yield Section("Abilities", [Stats([_ability(figures, ability) for ability in ABILITIES]), _feats(figures)])


def _below(figures: Figures) -> Iterator[Block]:
    character = figures.character
    if character.mutations:
        yield Section("Mutations", [Rows(list(mutation_rows(figures)))])
    needs = [str(needs_to_hit(figures.attack_base, armor_class)) for armor_class in _ARMOR_CLASSES]
    yield Table("To hit", ("AC", *map(str, _ARMOR_CLASSES)), [("d20", *needs)])
    gained = _from(figures, "melee_damage", "extra_attacks", "bonuses")
    gains = [Text(f"From levels: {'; '.join(character.bonuses)}.", "quiet", edit=gained)] if character.bonuses else []
    next_level = f"{character.xp:,} XP. Level {character.level + 1} comes at {xp_for(character.level + 1):,}."
    yield Section("Experience", [Text(next_level, edit=_from(figures, "xp")), *gains])


def _playing(figures: Figures) -> bool:
    return bool(figures.character.id) and figures.character.status == "active"


def _bonus(bonus: Sum, otherwise: str, unit: str = "") -> tuple[str, str]:
    return f"{bonus.total:+}{unit}", bonus.itemized() or otherwise


def _saves(figures: Figures) -> Section:
    stats = []
    for save in SAVES:
        bonus, who = figures.save_bonus(save), figures.character.id
        roll = button(figures.world, MakeSave, "Roll", who=who, against=save) if _playing(figures) else None
        rests_on = _from(figures, "level", "foe.save_level", *["abilities.CON"] * (save in ("poison", "radiation")))
        stats.append(
            Stat(save.capitalize(), str(figures.save_needs(save)), bonus.itemized(), button=roll, edit=rests_on)
        )
    return Section("Saves", [Stats(stats)])


def better_or_worse(modifier: int) -> str:
    """For a figure that is better low, where a sign would mislead."""
    return f"{abs(modifier)} {'better' if modifier < 0 else 'worse'}" if modifier else "as usual"


def ability_hint(ability: Ability, score: int) -> str:
    row = modifiers(score)
    return {
        "STR": f"melee {row.to_hit:+}, damage {row.damage:+}",
        "DEX": f"missiles {row.to_hit:+}, AC {better_or_worse(row.armor_class)}",
        "CON": f"poison {row.poison:+}, radiation {row.radiation:+}",
        "INT": f"technology {row.technology:+}%",
        "WIL": "mental combat",
        "CHA": f"reactions {better_or_worse(row.reaction)}, {counted(row.retainers, 'retainer')}",
    }[ability]


def _ability(figures: Figures, ability: Ability) -> Stat:
    score = figures.ability(ability)
    changed = score.total != figures.character.abilities[ability]
    hint = ability_hint(ability, score.total) + f"; {score.explained()}" * changed
    return Stat(IN_FULL[ability], str(score.total), hint, edit=_from(figures, f"abilities.{ability}"))


def _feats(figures: Figures) -> Stats:
    character = figures.character
    force = button(figures.world, ForceDoor, "Roll", who=character.id) if _playing(figures) else None
    stats = [
        Stat(
            "Force a door",
            f"{figures.chance_in_6('force')} in 6",
            button=force,
            edit=_from(figures, "abilities.STR"),
        ),
        Stat("Technology", *_bonus(figures.technology, "", "%"), edit=_from(figures, "abilities.INT")),
    ]
    if character.natural_weapon and not _playing(figures):
        stats.append(Stat("Natural weapon", figures.damage(character.natural_weapon, melee=True, labelled=False)))
    if figures.attacks != 1:
        stats.append(Stat("Attacks", str(figures.attacks), "a round", edit=_from(figures, "extra_attacks")))
    return Stats(stats)
