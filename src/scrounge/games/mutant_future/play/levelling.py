"""Gaining a level: the GM's review of an award, and the player's of a level, before either counts."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.experience import roll_bonus, shares
from scrounge.games.mutant_future.figures.fields import Adventurer
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.play.advancement import AwardXp, Earners, earners_of
from scrounge.games.mutant_future.play.captions import IN_FULL
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.abilities import ABILITIES
from scrounge.games.mutant_future.rules.experience import MOST_XP, level_for, raisable, xp_for
from scrounge.games.mutant_future.rules.hazards import SAVES
from scrounge.games.wasteland.builder.blocks import Find, Held, Holdings, Reveal
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, percent
from scrounge.kit.world import World
from scrounge.names import listed
from scrounge.tables.chances import weights


class PlanAward(Question, frozen=True, kw_only=True):
    """See who would get what, and who would gain a level. Nothing counts until it has been reviewed."""

    verb = "plan-award"
    title = "Share out XP"
    page = "party"

    amount: Annotated[int, Ask("Experience points", arg=True, low=1, high=MOST_XP)]
    to: Earners = ()
    each: Annotated[bool, Ask("Give each the whole amount, instead of a share")] = False

    def answer(self, world: World) -> Answer:
        earners = earners_of(world, self.to)
        amounts = [self.amount] * len(earners) if self.each else shares(earners, self.amount)
        gains = list(zip(earners, amounts, strict=True))
        levels = {who.name: level_for(min(MOST_XP, who.xp + xp)) for who, xp in gains}
        award: dict[str, Any] = {"amount": self.amount, "to": [who.id for who in earners], "each": self.each}
        buttons = [button(world, AwardXp, f"Award {self.amount:,} XP", primary=True, **award)]
        if any(levels[who.name] > who.level for who in earners) and world.option("level_bonus") == "at-once":
            buttons = [
                button(world, AwardXp, "Award, and let the players roll", primary=True, **award, leave=True),
                button(world, AwardXp, "Award, and roll for them", **award),
            ]
        review = Holdings([_share(who, xp) for who, xp in gains])
        return Answer(blocks=[review, Buttons(buttons)], facts={"levels": levels})


def _share(who: Character, xp: int) -> Held:
    level = level_for(total := min(MOST_XP, who.xp + xp))
    told = f"{total:,} in all, and {xp_for(level + 1) - total:,} short of level {level + 1}."
    return Held(who.name, told, f"+{xp:,} XP", badges=[Badge(f"reaches level {level}", "good")] * (level > who.level))


def level_due(who: Character) -> int:
    """The lowest whose bonus is still to roll, if any. The GM may have taken levels away since."""
    due = min(who.bonuses_due, who.level - 1)
    return who.level - due + 1 if due and who.status == "active" else 0


def _must_be_due(who: Character) -> int:
    if not (level := level_due(who)):
        raise Refusal(f"{who.name} has no new level. The next comes at {xp_for(who.level + 1):,} XP.", field="who")
    return level


class ReviewLevel(Question, frozen=True, kw_only=True):
    """See what a new level has brought, and what its bonus could be, before rolling it."""

    verb = "review-level"
    title = "A new level"
    offered = False
    page = "party"
    open_to = "players"

    who: Adventurer

    def answer(self, world: World) -> Answer:
        who = world.get(Character, self.who)
        level = _must_be_due(who)
        before, after = (Figures(world, structs.replace(who, xp=xp_for(it))) for it in (level - 1, level))
        better = list(_with_the_level(before, after))
        blocks: list[Block] = [Holdings(better)] if better else []
        roll = button(world, GainLevel, "Roll the bonus", who=who.id, primary=True)
        blocks += [Section("The dice add one of these", [Holdings(list(_bonuses(world, who)))]), Buttons([roll])]
        return Answer(title=f"{who.name} reaches level {level}", blocks=blocks, facts={"level": level})


def _with_the_level(before: Figures, after: Figures) -> Iterator[Held]:
    if gain := before.attack_base - after.attack_base:
        yield Held("You hit more often", f"Every attack needs {gain} less on the die.")
    needs = ((save, before.save_needs(save), after.save_needs(save)) for save in SAVES)
    if better := [f"{save} on {now} (it was {was})" for save, was, now in needs if now != was]:
        yield Held("You save more often", f"Against {listed(better)}.")


def _bonuses(world: World, who: Character) -> Iterator[Held]:
    bonuses, may_raise = table(world, "level-bonus"), raisable(who.abilities, who.machine)
    which = "Any of the six" if may_raise == ABILITIES else listed([IN_FULL[it] for it in may_raise], "or")
    hit_die = " Constitution brings hit points too." * ("CON" in may_raise)
    chances = weights(bonuses)
    for row, weight in zip(bonuses.rows, chances, strict=True):
        about = f"{which}, at random.{hit_die}" if row.means == "ability" and may_raise else ""
        yield Held(row.result, about, percent(weight / sum(chances)))


class GainLevel(Action, frozen=True, kw_only=True):
    """Roll the bonus of a level that was left for its player."""

    verb = "gain-level"
    title = "Roll a level's bonus"
    offered = False
    page = "party"
    open_to = "players"
    passed = "That level's bonus is already rolled."

    who: Adventurer

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        who = world.record(args.get("who", ""))
        return level_due(who) if isinstance(who, Character) else None

    def apply(self, scene: Scene) -> Facts:
        before = scene.get(Character, self.who)
        level = _must_be_due(before)
        who = roll_bonus(scene, scene.change(before, bonuses_due=before.level - level), level, reached=False)
        raised = [
            f"{IN_FULL[it]} is now {who.abilities[it]}." for it in ABILITIES if who.abilities[it] > before.abilities[it]
        ]
        tougher = [f"{who.max_hp - before.max_hp} more hit points."] * (who.max_hp > before.max_hp)
        find = Find(who.bonuses[-1], " ".join(raised + tougher), f"Level {level}")
        scene.blocks.append(Reveal("level", [find]))
        if level_due(who):
            scene.blocks.append(Buttons([_onward(scene, who)]))
        return {"level": level, "bonus": who.bonuses[-1]}


def _onward(world: World, who: Character) -> Button:
    return button(world, ReviewLevel, f"See level {level_due(who)}", who=who.id, primary=True)


def levels_waiting(world: World) -> Iterator[Block]:
    """Above every page, for whoever can roll them."""
    waiting = [who for who in world.party(Character) if level_due(who) and world.is_mine(who)]
    rows = [
        Row(f"{who.name} has a new level", "Its bonus is still to roll.", buttons=[_onward(world, who)])
        for who in waiting
    ]
    if rows:
        yield Rows(rows)
