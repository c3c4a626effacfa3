"""The foes page: who is on the table, and the prepared fights."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.games.wasteland.foes.on_table import Appear, ClearFoes, foes
from scrounge.games.wasteland.foes.prepared import BringOn, PreparedFight, PrepareFight, foes_told
from scrounge.games.wasteland.foes.rating import RateFight, badge, is_out_of_date
from scrounge.games.wasteland.foes.simulating import EvenFight, SimulateFight
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import Character, active
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section
from scrounge.kit.world import World

_MOST_FORECASTS = 4


def on_the_table(world: World) -> Iterator[Block]:
    if not (present := foes(world)):
        return
    rows = [
        Row(
            each.name,
            badges=[Badge("hidden", "secret")] * each.hidden
            + [Badge(each.status, "quiet")] * (each.status != "active"),
            buttons=[button(world, Appear, who=[each.id])] * each.hidden
            + [button(world, ClearFoes, "Clear away", who=[each.id])],
            link=each.id,
        )
        for each in present
    ]
    buttons = [button(world, ClearFoes, "Clear away all", everyone=True)]
    if any(each.status != "active" for each in present):
        buttons.insert(0, button(world, ClearFoes, "Clear away the dead"))
    yield Section("On the table", [Rows(rows), Buttons([*before_the_fight(world), *buttons])])


def before_the_fight(world: World, *, appear_first: bool = False) -> list[Button]:
    """To show the foes on the table, and to try them against the party."""
    waiting = list(filter(active, foes(world)))
    appear = [button(world, Appear, "All appear", primary=appear_first)] * any(each.hidden for each in waiting)
    return [*appear, button(world, SimulateFight, "Simulate these foes")] if waiting else []


def prepared_row(world: World, prepared: PreparedFight) -> Row:
    """With how dangerous it is, and the buttons that start it or simulate it."""
    if prepared.fought:
        return Row(prepared.name, foes_told(world, prepared), [Badge("fought", "quiet")], link=prepared.id)
    rating = badge(world, prepared)
    buttons = [
        button(world, world.game.commands["start-fight"], "Start", primary=True, prepared=prepared.id),
        button(world, BringOn, prepared=prepared.id),
        button(world, SimulateFight, "Simulate", prepared=prepared.id),
        button(world, PrepareFight, "Change foes", ask=("count", "hidden"), name=prepared.name),
    ]
    if prepared.groups and world.present(Character) and is_out_of_date(world, prepared):
        buttons.append(button(world, RateFight, "Rate it again" if rating else "Rate it", prepared=prepared.id))
    detail = ". ".join(filter(None, (foes_told(world, prepared) or "No foes yet", prepared.notes)))
    return Row(prepared.name, detail, [rating] if rating else [], buttons, link=prepared.id)


def prepared_fights(world: World) -> Iterator[Block]:
    fights = sorted(world.all(PreparedFight), key=lambda each: each.fought)
    rows = [prepared_row(world, each) for each in fights if not each.wandering]
    prepare = button(world, PrepareFight, "Prepare a fight", ask=("count", "hidden", "notes"))
    yield Section("Prepared fights", [Rows(rows, "None yet."), Buttons([prepare])])


def prepared_page(world: World, prepared: PreparedFight) -> Iterator[Block]:
    groups = (f"groups.{at}.{value}" for at in range(1, len(prepared.groups) + 1) for value in ("count", "foe"))
    yield Rows([structs.replace(prepared_row(world, prepared), edit=editable(world, prepared, *groups))])


def forecasts(world: World) -> Iterator[Block]:
    """At the top of the Odds page."""
    attack = button(world, world.game.commands["attack-odds"], "An attack…", ask=["target"])
    if not world.seat.is_gm:
        yield Buttons([attack])
        return
    here = [button(world, SimulateFight, "The foes on the table", primary=True)] * any(map(active, foes(world)))
    ready = [each for each in world.all(PreparedFight) if each.groups and not (each.fought or each.wandering)]
    prepared = [button(world, SimulateFight, each.name, prepared=each.id) for each in ready[:_MOST_FORECASTS]]
    other = button(world, SimulateFight, "Another fight…", ask=["prepared", "foe", "count"])
    yield Section("How would it go?", [Buttons([*here, *prepared]), Buttons([other, button(world, EvenFight), attack])])
