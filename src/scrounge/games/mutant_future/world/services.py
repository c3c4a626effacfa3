"""A settlement's services, paid for in coin."""

from collections.abc import Sequence

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.commands import wounds
from scrounge.games.mutant_future.creation.generator import Wishes
from scrounge.games.mutant_future.creation.recruiting import recruits
from scrounge.games.mutant_future.creation.sheets import join
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.gear.carrying import one_of, receive
from scrounge.games.mutant_future.gear.describing import what_it_does
from scrounge.games.mutant_future.play.advancement import share_treasure
from scrounge.games.mutant_future.play.artifacts import needs_repair, needs_working_out
from scrounge.games.mutant_future.play.reactions import retainers_of
from scrounge.games.mutant_future.play.shopping import pay
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import modifiers
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.technology import BEST_GRADE
from scrounge.games.wasteland.people.records import Settlement
from scrounge.kit.records import STASH
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


def _shares(payers: Sequence[Character], price: int) -> list[tuple[Character, int]]:
    """The fullest purse first. Retainers keep their own."""
    shares = []
    for who in sorted((each for each in payers if not each.employer), key=lambda each: -each.copper):
        if part := min(who.copper, price):
            shares.append((who, part))
            price -= part
    if price:
        raise Refusal(f"The purses are {money(price)} short. Sell something at the market first.")
    return shares


def bill(world: World, town: Settlement, payers: Sequence[Character], price: int) -> str:
    return f"{listed(who.name for who, _ in _shares(payers, price))} would pay." if price else ""


def charge(scene: Scene, town: Settlement, payers: Sequence[Character], price: int) -> None:
    for who, part in _shares(payers, price):
        scene.say(f"{pay(scene, who, part)}.", rule="town-coin")


def reward(scene: Scene, town: Settlement | None, amount: int) -> str:
    if not (earners := scene.present(Character)):
        raise Refusal("Nobody is here to be paid.")
    if amount:
        share_treasure(scene, earners, amount)
    return ""


def sell(scene: Scene, gear: Equipment, count: int) -> None:
    receive(scene, gear, STASH, count)


def heal(scene: Scene, who: Character) -> None:
    wounds.heal(scene, who, -(-Figures(scene, who).max_hp // 2))


def repair_told(item: Item) -> str:
    return f"working, at grade {min(BEST_GRADE, item.grade + 1)}" if needs_repair(item) else ""


def repair(scene: Scene, item: Item) -> None:
    item = scene.change(one_of(scene, item), works=True, grade=min(BEST_GRADE, item.grade + 1))
    scene.say(f"{item.name} comes back working, at grade {item.grade}.", rule="town-coin", about=[item], event="mended")


def is_puzzling(item: Item) -> bool:
    return needs_working_out(item)


def explain(scene: Scene, item: Item) -> None:
    looks, item = item.known_as(), scene.change(item, worked_out=True)
    state = f"It is grade {item.grade}, and {'it works' if item.works else 'it needs a repair'}."
    told = filter(None, (f"{looks} turns out to be: {item.name}.", state, item.gear.note, what_it_does(item.gear)))
    scene.say(" ".join(told), rule="town-coin", about=[item], event="worked out")


def _charisma(world: World, who: Character) -> int:
    return Figures(world, who).abilities.CHA


def employer(world: World, payers: Sequence[Character]) -> Character:
    """The most charming who has room for a retainer."""
    free = [
        who
        for who in payers
        if not (who.employer or who.foe) and len(retainers_of(world, who)) < modifiers(_charisma(world, who)).retainers
    ]
    if not free:
        raise Refusal("Nobody's CHA allows another retainer.")
    return max(free, key=lambda who: _charisma(world, who))


def hire(scene: Scene, employer: Character) -> None:
    hand = join(scene, next(recruits(scene, Wishes(), dice=QuickDice(scene.dice.pick(range(2**48))))))
    morale = modifiers(_charisma(scene, employer)).morale
    hand = scene.change(hand, side="party", hidden=False, employer=employer.id, morale=morale)
    scene.say(f"{hand.name} signs on as {employer.name}'s retainer.", rule="town-coin", about=[hand])
