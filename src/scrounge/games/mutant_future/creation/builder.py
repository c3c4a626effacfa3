"""The builder's page, for someone who has never played: one step after another, with the sheet so far."""

from collections.abc import Iterator

from scrounge.games.mutant_future.creation import afresh, basket, making, steps
from scrounge.games.mutant_future.creation.draft import Draft, built, unfinished
from scrounge.games.mutant_future.creation.findings import findings
from scrounge.games.mutant_future.creation.generator import Outfitted, best_role, wanderers
from scrounge.games.mutant_future.creation.sheets import namesake
from scrounge.games.mutant_future.figures.fields import wares
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.gear.describing import gear_in_words, mutation_in_words, pounds
from scrounge.games.mutant_future.play.sheet import ability_hint, preview
from scrounge.games.mutant_future.play.shopping import price_of
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.abilities import ABILITIES, Abilities
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.sheets import sheets
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Buttons, Form, Row, Rows, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import several

_METHODS = {
    "in-order": "3d6 for each, in order",
    "arranged": "3d6 six times, to arrange as you like",
    "4d6": "the best three of 4d6 for each",
}
_AISLES = {"Weapons": ("weapon", "ammunition"), "Armor": ("armor", "shield"), "Everything else": ("gear",)}


def view(world: World, draft: Draft) -> Iterator[Block]:
    so_far = built(world, draft)
    if draft.earlier:
        yield Buttons([button(world, afresh.TakeBack)])
    if so_far:
        yield from _standing(world, draft, so_far)
    if not draft.uploaded:
        yield Section("1. Abilities", list(_abilities(world, draft)))
    if draft.scores and not draft.uploaded:
        yield Section("2. Race", list(_races(world, draft)))
    if so_far and not draft.uploaded:
        yield Section("3. Mutations", list(_mutations(world, draft, so_far)))
        yield Section("4. Gear", list(_shop(world, draft)))
        describe = button(
            world,
            steps.Describe,
            ask=("name", "alignment", "player", "notes"),
            name=draft.name,
            alignment=draft.alignment,
            player=draft.player,
            notes=draft.backstory,
        )
        yield Section("5. Name", [Form(describe)])
    if so_far:
        yield Section("The sheet so far", list(preview(Figures(world, *so_far))), folded=not draft.uploaded)
        sure = "Clear your race, gear, name and backstory? You can bring them back."
        yield Buttons([button(world, afresh.StartOver, "Start over, with the same dice", confirm=sure)])
    sure = "Put the file in place of what you have here? You can bring it back." * draft.has_choices
    upload = button(world, afresh.UploadFile, confirm=sure)
    yield Section("Already have a character?", [Buttons([upload]) if sure else Form(upload)], folded=True)


def _standing(world: World, draft: Draft, so_far: Outfitted) -> Iterator[Block]:
    """The running totals, and whatever is wrong or left to do."""
    figures, character = Figures(world, *so_far), so_far.character
    yield Stats(
        [
            Stat("Hit points", str(figures.max_hp)),
            Stat("AC", str(figures.armor_class), "lower is better"),
            Stat("Move", str(figures.movement), f"carrying {pounds(figures.load)}"),
            Stat("Purse", money(character.copper)),
        ]
    )
    found = findings(figures)
    yield from (
        Text(f"{each.message} {each.fix}", "bad" if each.severity == "error" else "warn", each.rule) for each in found
    )
    if draft.uploaded:
        yield Text("This character comes from a file, so their dice were not rolled here.", "warn")
        if namesake(world, character):
            yield Text(f"The party already has a {character.name}, whom approving this would update.", "warn")
    if not (draft.name or draft.uploaded):
        yield Text(f"Until you save a name of your own, they are called {draft.called}.", "quiet")
    if missing := unfinished(world, draft):
        yield Text(missing, "warn")
    elif all(each.severity != "error" for each in found):
        yield Text("Legal, and ready for the GM." + ("" if so_far.items else " You may want some gear first."), "good")


def _abilities(world: World, draft: Draft) -> Iterator[Block]:
    method = world.option("abilities")
    if not draft.scores:
        yield Text(f"Six scores say what you are good at. This table rolls {_METHODS[method]}. You roll only once.")
        yield Buttons([button(world, steps.RollAbilities, primary=True)])
        return
    scores = making.with_gifts(draft.scores, sheets().races[draft.race]) if draft.race else Abilities(*draft.scores)
    yield Stats([Stat(ability, str(scores[ability]), ability_hint(ability, scores[ability])) for ability in ABILITIES])
    if method == "arranged":
        yield Buttons([button(world, steps.Swap)])
    else:
        yield Text("9 to 12 is ordinary. Scores stay in this order, unless the GM lets them be arranged.", "quiet")


def _races(world: World, draft: Draft) -> Iterator[Block]:
    rows = []
    for id, race in sheets().races.items():
        picked = id == draft.race
        pick = [] if picked else [button(world, steps.PickRace, "Pick", race=id)]
        rows.append(Row(race.name, race.summary, [Badge("yours", "good")] * picked, pick, current=picked))
    yield Rows([row for row in rows if row.current or not draft.race])
    if draft.race:
        yield Section("Another race", [Rows([row for row in rows if not row.current])], folded=True)
        yield from _own_dice(world, draft, making.roll_body(draft.race, draft.scores, draft.dice("body")))


def _own_dice(world: World, draft: Draft, body: Character) -> Iterator[Block]:
    race, buttons = body.kind, []
    if draft.own_body(body):
        yield Text("Hit points come from the player's own dice.", "quiet")
    elif not race.machine:
        dice = f"{'a d6 for your natural weapon, then ' * race.natural_weapon}{body.abilities.CON}d{race.hit_die}"
        buttons.append(button(world, steps.OwnHitPoints, f"Roll hit points: {dice}"))
    if body.race in draft.own_mutations:
        yield Text("Mutations come from the player's own dice.", "quiet")
    elif race.mutations in ("rolled", "plant"):
        buttons.append(button(world, steps.OwnMutations, "Roll mutations"))
    if buttons:
        yield Section(
            "Rather use your own dice?",
            [Text("The GM sees these as well as the first roll.", "quiet"), Buttons(buttons)],
            folded=True,
        )


def _mutations(world: World, draft: Draft, so_far: Outfitted) -> Iterator[Block]:
    character, lists = so_far.character, mutation_lists(world)
    picking = character.kind.mutations == "picked"
    if character.kind.mutations in ("rolled", "plant"):
        yield Text("The dice have chosen these. A drawback is a weakness to play up.", "quiet")
    rows = []
    for place, mutated in enumerate(map(lists.current, character.mutations)):
        mutation = lists.of(mutated)
        mark = Badge("drawback", "bad") if mutation.drawback else Badge(mutation.kind, "quiet")
        drop = (
            [button(world, steps.PickMutation, "Drop", mutation=lists.of(draft.picks[place]).name)] if picking else []
        )
        rows.append(Row(str(mutated), mutation_in_words(mutation), [mark], drop))
    yield Rows(rows, empty="Pick three from the lists below." if picking else "A Pure Human has none, and never will.")
    if picking and len(draft.picks) < making.ANDROID_PICKS:
        for kind in ("physical", "mental"):
            choices = [
                Row(
                    each.name,
                    each.in_words,
                    buttons=[button(world, steps.PickMutation, "Pick", mutation=each.name)],
                )
                for each in making.pickable(lists)
                if each.kind == kind and each not in map(lists.of, draft.picks)
            ]
            yield Section(f"{kind.capitalize()} mutations", [Rows(choices)], folded=True)


def _shop(world: World, draft: Draft) -> Iterator[Block]:
    suited = best_role(Abilities(*draft.scores))
    yield Text(f"You have {money(draft.left)} of {money(draft.purse)} left. Take a ready kit, or shop piece by piece.")
    yield Text(f"Your scores suit the {suited}'s kit.", "quiet")
    sure = "Put back all that you have bought, and take this kit? You can bring it back." * bool(draft.basket)
    yield Buttons(
        [
            button(world, basket.Outfit, f"{role.capitalize()}'s kit", confirm=sure, role=role)
            for role in wanderers().roles
        ]
    )
    bought = [
        Row(
            several(item.name, item.count),
            _tag(item.gear, item.count),
            buttons=[button(world, basket.PutBack, item=item.name)],
        )
        for item in draft.basket
    ]
    yield Rows(bought, empty="Nothing bought yet.")
    for title, kinds in _AISLES.items():
        yield Section(
            title, [Rows([_on_sale(world, draft, gear) for gear in wares(world) if gear.kind in kinds])], folded=True
        )


def _tag(gear: Equipment, count: int = 1) -> str:
    return " · ".join(filter(None, (money(price_of(gear, count)), pounds(gear.weight * count), gear_in_words(gear))))


def _on_sale(world: World, draft: Draft, gear: Equipment) -> Row:
    if (short := price_of(gear) - draft.left) > 0:
        return Row(gear.name, _tag(gear), [Badge(f"needs {money(short)} more", "quiet")])
    return Row(gear.name, _tag(gear), buttons=[button(world, basket.Buy, item=gear.name)])
