"""Rolling starting gear, and turning it over."""

from collections.abc import Iterator

from scrounge.games.hero.weapons import weapon_groups
from scrounge.games.phoenix.build.origins import times_taken
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.draft import dressed
from scrounge.games.phoenix.creation.builder.edits import Toggle
from scrounge.games.phoenix.creation.builder.steps import RollGear, SetMoney
from scrounge.games.phoenix.creation.foci import with_foci
from scrounge.games.phoenix.play.describing import in_plain_words
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.printed import printed
from scrounge.games.phoenix.rules.salvage import POINTS_FOR_MONEY, stacked, table_label
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Find, Held, Holdings, Reveal, Stepper, Steppers, tap
from scrounge.kit.views import Badge, Block, Section, Text
from scrounge.names import capitalized, several


def gear_points_left(context: Context) -> int:
    return settings_of(context.world).gear_points_left(context.build)


def outfitting(context: Context) -> Iterator[Block]:
    draft, left = context.draft, gear_points_left(context)
    if left > 0:
        # The cheapest come first, so that those which run out of reach move none of the rest.
        tables = [
            Chip(tap(RollGear, table_label(it.id, it.name), category=it.id), price=str(it.cost))
            for it in sorted(printed().salvage, key=lambda table: table.cost)
            if it.cost <= left
        ]
        everything = Chip(tap(RollGear, "Roll the rest for me", primary=True))
        yield Chips("Roll for gear", [everything, *tables])
        yield from [Text("Pay for a table and take what comes. There are no rerolls.", "quiet")] * (not draft.rolled)
    if draft.rolled or left > 0:
        yield Reveal("gear", [_find(context, owned) for owned in draft.rolled], min(draft.covered, len(draft.rolled)))
    yield from money(context)
    if others := with_foci(context.build, draft.brought):
        yield Section("Bought with points, or brought along", [_pack(context, list(others))])


def money(context: Context) -> Iterator[Block]:
    held, merchant = context.build.money, times_taken(context.build, "merchant")
    if held or merchant:
        least = context.kept.money if context.kept else 0
        less = tap(SetMoney, "-1", by=-1) if held > least else None
        more = tap(SetMoney, "+1", by=1) if merchant and held < 15 else None
        told = f"Each gives {POINTS_FOR_MONEY} more gear points."
        yield Steppers([Stepper("Money", held, less, more, told, "+1 for 1 point", least=least)])


def pack(context: Context) -> Holdings:
    return _pack(context, [*stacked(dressed(context.draft.rolled)), *with_foci(context.build, context.draft.brought)])


def _pack(context: Context, gear: list[Owned]) -> Holdings:
    finds = (_find(context, owned) for owned in gear)
    held = [Held(it.name, it.about, badges=it.badges, buttons=it.buttons) for it in finds]
    return Holdings(held, "Only the clothes that you stand in.")


def _find(context: Context, owned: Owned) -> Find:
    armor = owned.kind == "armor"
    wear = in_plain_words(read_condition(owned.condition, armor), armor) if owned.usable else ""
    description = owned.description + "." * owned.description[-1:].isalnum()
    badges = [Badge(text) for text in (owned.damage, f"{owned.pd} PD, {owned.ed} ED" * armor) if text]
    badges += [Badge("not worn", "warn")] * (armor and not owned.worn)
    learning = []
    if owned.kind == "weapon" and not profile(context.build).familiar_with(owned.familiarity):
        kind = weapon_groups(owned.familiarity)[0]
        badges.append(Badge("untrained: -3 to hit", "warn"))
        learning = [tap(Toggle, f"Learn {kind}", skill="wf", speciality=kind)]
    return Find(
        several(owned.name, owned.count), f"{description} {wear}".strip(), capitalized(owned.kind), badges, learning
    )
