"""Gear on a sheet and on a card, with tracks for its condition and ammunition."""

from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.phoenix.gear.inventory import knows_condition
from scrounge.games.phoenix.gear.training import upkeep_skill
from scrounge.games.phoenix.play.describing import condition_told, effects_told, figures_told
from scrounge.games.phoenix.play.item_views import title
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.ammo import HIGHEST_ROLL, LOWEST_ROLL
from scrounge.games.phoenix.rules.barter import tins
from scrounge.games.phoenix.rules.condition import LETTERS, PRISTINE, TOP, Condition
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.wasteland.paper.layout import Card, Cell, Entry, Figure, Ticks, Words, sentence
from scrounge.kit.world import World


def condition_of(world: World, item: Item) -> str:
    return explained(item.wear, item.is_armor) if knows_condition(world, item) else "condition unknown"


def gear_row(world: World, who: Character, item: Item) -> tuple[Cell, ...]:
    marks = {"worn": item.worn, "stopped": item.stopped, "in camp": item.left_in_camp}
    state = ", ".join([condition_of(world, item), *(mark for mark, holds in marks.items() if holds)])
    upkeep = f"{upkeep_skill(who, [item.gear]).number}-" if item.wears else "—"
    return (
        Entry(
            title(item), _sentences(state, "; ".join(figures_told(item.gear)), effects_told(item.gear), item.remarks)
        ),
        upkeep,
        _tracks(world, item),
    )


def pack_row(item: Item) -> tuple[Cell, ...]:
    detail = _sentences(
        "; ".join(figures_told(item.gear)), effects_told(item.gear), "in camp" * item.left_in_camp, item.remarks
    )
    weight = f"{round(item.gear.kg * item.count, 2):,g}" if item.gear.kg else ""
    return Entry(item.name, detail), f"{item.count:,}", weight


def spare_tracks() -> list[Ticks]:
    return [*_condition_tracks(PRISTINE), *_ammo_tracks()]


def condition_key() -> str:
    rolls = ", ".join(f"{level} is {Condition(a=level).reliability}-" for level in range(1, TOP["A"] + 1))
    return f"Roll A (Burnout) after each use and B (Jammed) before: level {rolls}. Upkeep is the maintenance roll."


def card(world: World, item: Item) -> Card:
    gear, known = item.gear, knows_condition(world, item)
    figures = []
    if gear.damage:
        damage = read_damage(gear.damage)
        figures.append(Figure("Killing" if damage.killing else "Normal", damage.notation))
    if item.is_armor:
        pd, ed = item.protection if known else ("?", "?")
        figures.append(Figure("PD/ED", f"{pd}/{ed}"))
    if gear.usable:
        figures.append(Figure("Condition", str(item.wear) if known else "?"))
    if gear.uses_ammo:
        figures.append(Figure("Ammo", str(item.ammo).replace(" with ", " ")))
    words = [
        Words(sentence("; ".join(told for told in figures_told(gear) if told != gear.damage))),
        *[Words(effects_told(gear))] * bool(effects_told(gear)),
        Words(condition_told(world, item)),
        Words(_sentences(gear.description, item.remarks), small=True),
    ]
    foot = {f"{gear.kg:,g} kg": gear.kg, f"worth {tins(gear.value)}{' when pristine' * gear.usable}": gear.value}
    return Card(
        name=title(item),
        kind=gear.kind,
        figures=figures,
        words=words,
        runs=sorted(_tracks(world, item), key=lambda run: run.label == "Ammo") if gear.usable else (),
        foot=" · ".join(text for text, applies in foot.items() if applies),
    )


def _tracks(world: World, item: Item) -> list[Ticks]:
    condition = _condition_tracks(item.wear if knows_condition(world, item) else PRISTINE)
    return condition + (_ammo_tracks(item) if item.gear.uses_ammo else [])


def _condition_tracks(condition: Condition) -> list[Ticks]:
    letters = [
        Ticks(letter, [str(level) for level in range(1, TOP[letter] + 1)], [str(condition.level(letter))])
        for letter in LETTERS
    ]
    return [*letters, Ticks("", ["D"], ["D"] * condition.broken)]


def _ammo_tracks(item: Item | None = None) -> list[Ticks]:
    rolls = [*map(str, range(HIGHEST_ROLL, LOWEST_ROLL - 1, -1)), "dry"]
    now = [] if item is None else ["dry" if item.ammo.dry else str(item.ammo_roll)]
    stock = f"+{item.stockpile}" if item and item.stockpile else ""
    return [Ticks("Ammo", rolls, now), Ticks("Stock", [stock, "", ""], [stock] if stock else [])]


def _sentences(*texts: str) -> str:
    return " ".join(sentence(text.strip()) for text in texts if text.strip())
