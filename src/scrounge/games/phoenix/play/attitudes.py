"""Meeting strangers, and talking them round."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from scrounge.dice.hero_roll import succeeds
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.combat.model.events import Attacked
from scrounge.games.phoenix.gear.fields import MOST_MODIFIER
from scrounge.games.phoenix.gear.telling import Modifiers
from scrounge.games.phoenix.gear.training import skill_named
from scrounge.games.phoenix.play.skills import roll_skill
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules import attitudes as rules
from scrounge.games.phoenix.rules.attitudes import MANNERS, MEANINGS, Attitude
from scrounge.games.phoenix.rules.charges import spent, with_spent
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import listed

TALK = ("persuasion", "charm", "conversation", "oratory", "bribery", "streetwise", "trading", "acting")
HANDLING = "animal-handler"
_TALKED_TO = "talked to"
_FAME = {"8-": 8, "14-": 14}
_INFAMY = {"infrequent": 8, "very frequent": 14}


def is_stranger(who: Character) -> bool:
    return who.side != "party" and active(who)


Strangers = Annotated[tuple[str, ...], Ask("Foes or NPCs, as one group", arg=True, pick=Character, where=is_stranger)]
Circumstances = Annotated[int, Ask("For gifts, threats and the like", low=-MOST_MODIFIER, high=MOST_MODIFIER, gm=True)]


def is_beast(who: Character) -> bool:
    return bool(who.foe and who.foe.beast)


def _spokesman(group: Sequence[Character]) -> Character:
    return max(group, key=lambda each: (bool(each.foe and each.foe.leader), each.profile.characteristics.EGO))


def _first_impression(who: Character, them: Character) -> Modifiers:
    looks = sum(each.levels or 1 for each in who.build.talents if each.kind == "striking-appearance")
    return (
        (them.foe.temper if them.foe else 0, "for their temper"),
        (who.profile.characteristics.roll("PRE") - 11, f"for {who.name}'s PRE"),
        (looks * (not is_beast(them)), "for Striking Appearance"),
    )


def _reputations(who: Character) -> Iterator[tuple[int, int, str]]:
    """The roll to have heard of each, what it then adds, and its name."""
    for each in (*who.build.perks, *who.build.complications):
        name = f"for being known{f' as {each.subject}' * bool(each.subject)}"
        if each.kind == "positive-reputation":
            yield next((_FAME[it] for it in each.options if it in _FAME), 11), each.levels or 1, name
        elif each.kind == "negative-reputation":
            heard = next((_INFAMY[it] for it in each.options if it in _INFAMY), 11)
            yield heard, -4 if "extreme" in each.options else -2, name


def first_attitude(scene: Scene, who: Character, them: Character, modifier: int = 0) -> Attitude:
    """They need not be on the table."""
    dice = scene.secret_dice
    modifiers = [*_first_impression(who, them), (modifier, "modifier")]
    for heard, amount, name in () if is_beast(them) else _reputations(who):
        modifiers.append((amount * dice.named("to have heard of them").step(succeeds, heard), name))
    total = sum(amount for amount, _ in modifiers)
    attitude, (roll,) = dice.named("for their attitude").watch(rules.roll_attitude, total)
    working = "".join(f", {amount:+} {name}" for amount, name in modifiers if amount)
    scene.whisper(
        f"The attitude of {them.name}: {roll}{working}. That is {attitude}.", rule="P84", about=_if_there(them)
    )
    return attitude


def meet(scene: Scene, who: Character, group: Sequence[Character], modifier: int = 0) -> Attitude:
    attitude = first_attitude(scene, who, _spokesman(group), modifier)
    _take(scene, group, attitude)
    return attitude


def plead(scene: Scene, who: Character, skill: str, tries: int, modifier: int = 0) -> int | None:
    return roll_skill(scene, who, skill, ((modifier, "modifier"), (tries * rules.TRIED_ALREADY, "for trying again")))


def resist(scene: Scene, them: Character, before: Attitude, made_by: int | None, tries: int) -> tuple[Attitude, int]:
    """Their attitude after a plea, and the steps that it won."""
    resists = them.profile.characteristics.roll("EGO") + rules.STUBBORNNESS[before]
    dice = scene.secret_dice.named("for EGO, to resist", by=them.id)
    steps, (roll,) = dice.watch(rules.steps_won, made_by, resists, tries > 0)
    after = rules.shifted(before, steps)
    change = f"{before.capitalize()} becomes {after}." if after != before else f"They stay {before}."
    scene.whisper(f"{them.name} resists: {roll} against {resists}-. {change}", rule="P85", about=_if_there(them))
    return after, steps


def _if_there(who: Character) -> list[Character]:
    return [who] * bool(who.id)


def _take(scene: Scene, group: Sequence[Character], attitude: Attitude) -> None:
    for each in group:
        scene.change(each, attitude=attitude)


def _show(scene: Scene, group: Sequence[Character]) -> None:
    """Players hear a manner whether or not anything has changed, so that silence tells them nothing."""
    them, table = scene.get(Character, _spokesman(group).id), scene.seen_by(SCREEN)
    names, seen = listed(each.name for each in group), table.record(them.id)
    seems = manner_of(table, seen) if isinstance(seen, Character) else ""
    told = f"{names}: {seems}" if seems else f"The party meets {names}"
    scene.headline(told, gm=f"{names}: {them.attitude}", about=group)
    scene.whisper(MEANINGS[them.attitude or "neutral"], rule="P84")


def manner_of(world: World, who: Character) -> str:
    """In the words that this seat has for it."""
    if not who.attitude or world.seat.is_gm or world.option("attitudes") == "open":
        return who.attitude
    return MANNERS[who.attitude]


def best_skill(who: Character, them: Character) -> str:
    return HANDLING if is_beast(them) else max(TALK, key=who.profile.roll)


class RollAttitude(Action, frozen=True, kw_only=True):
    """Roll in secret how strangers take to the party. The players see only their manner."""

    verb = "attitude"
    title = "Roll their attitude"
    page = "foes"

    them: Strangers
    by: Annotated[
        str, Ask("Who is in front; whoever has the most PRE, unless given", pick=Character, where=in_party)
    ] = ""
    modifier: Circumstances = 0

    def _speaker(self, world: World) -> Character:
        if self.by:
            return world.get(Character, self.by)
        if not (party := world.present(Character)):
            raise Refusal("Nobody is here to meet them. Add a character first.")
        return max(party, key=lambda each: each.profile.characteristics.PRE)

    def apply(self, scene: Scene) -> Facts:
        group = [scene.get(Character, id) for id in self.them]
        attitude = meet(scene, self._speaker(scene), group, self.modifier)
        _show(scene, group)
        return {"attitude": attitude}

    def odds(self, world: World) -> Odds[Attitude]:
        """If they have not heard of the party."""
        them = _spokesman([world.get(Character, id) for id in self.them])
        known = sum(amount for amount, _ in _first_impression(self._speaker(world), them))
        return odds_of(rules.roll_attitude, known + self.modifier)


class TalkRound(Action, frozen=True, kw_only=True):
    """Talk strangers round with an Interaction skill, against their EGO. Each further try in a day is at -2."""

    verb = "sway"
    title = "Talk them round"
    page = "party"
    open_to = "players"

    who: Annotated[str, Ask("Who speaks", arg=True, pick=Character, where=in_party, own=True)]
    them: Strangers
    skill: Annotated[
        str, Ask("Their best for it, unless given", suggest=lambda _: [each.capitalize() for each in TALK])
    ] = ""
    modifier: Circumstances = 0

    def apply(self, scene: Scene) -> Facts:
        who, group = scene.get(Character, self.who), [scene.get(Character, id) for id in self.them]
        them = _spokesman(group)
        skill = skill_named(scene, who, self.skill or best_skill(who, them))
        if skill.skill not in ((HANDLING,) if is_beast(them) else (*TALK, "high-society", "bureaucratics")):
            scene.protest(f"{them.name} cannot be won over with {skill.name}.")
        tries = max(spent(each.used, _TALKED_TO, scene.clock) for each in group)
        made_by = plead(scene, who, self.skill or best_skill(who, them), tries, self.modifier)
        after, steps = resist(scene, them, them.attitude or meet(scene, who, group), made_by, tries)
        for each in group:
            scene.change(each, attitude=after, used=with_spent(each.used, _TALKED_TO, 1, scene.clock))
        _show(scene, group)
        return {"attitude": after, "steps": steps}


def take_offence(scene: Scene, attacked: Attacked) -> None:
    """Whoever has an attitude, and is attacked by one of the party, is hostile from then on."""
    if scene.get(Character, attacked.who).side == "party":
        targets = (scene.get(Character, id) for id in attacked.targets)
        _take(scene, [each for each in targets if each.attitude], "hostile")
