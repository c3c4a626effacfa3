"""Encounters in Mutant Future's terms: surprise on a d6, the reaction table, and feats."""

from collections.abc import Sequence
from fractions import Fraction

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat.bestiary.adding import embodied
from scrounge.games.mutant_future.combat.commands.feats import try_feat
from scrounge.games.mutant_future.combat.model.sequence import pooled, surprised_on
from scrounge.games.mutant_future.combat.resolver.positions import FOOT
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import modified, tell, thrown
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.play.hoards import drawn_from, put_with
from scrounge.games.mutant_future.play.reactions import attitude_in_words, social_modifier
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.bodies import roll_in_6
from scrounge.games.mutant_future.rules.combat import roll_surprise
from scrounge.games.mutant_future.rules.movement import stated_speeds
from scrounge.games.mutant_future.rules.reactions import roll_reaction
from scrounge.games.mutant_future.rules.sheets import Ability
from scrounge.games.wasteland.encounters.entries import Nature, RollKind
from scrounge.games.wasteland.encounters.rules import Stance, Surprised, one_sided
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.loader import load_listings
from scrounge.tables.table import RollTable

CHECK_RULE = "M69"

_WORST_FIRST: tuple[Stance, ...] = ("hostile", "unfriendly", "neutral", "indifferent", "friendly")
_TRIED_ALREADY = 2
_WITH_HELP = 1
_A_CRAWL = 10
"""Feet in a turn."""
_FEATS: dict[RollKind, str] = {
    **{each: each for each in ("sneak", "climb", "swim", "force", "track")},
    "notice": "search",
    "survive": "navigate",
}
_ABILITIES: dict[RollKind, Ability] = {"mend": "INT", "heal": "INT", "know": "INT", "talk": "CHA", "tame": "WIL"}
_ANYBODY = Foe(name="The stranger", hd="1")


def lure(world: World) -> int:
    """The party's strongest lure, less its best means of going unnoticed (M69)."""
    return pooled(Figures(world, each).figure("encounters").whole for each in world.present(Character))


def metres(feet: int) -> float:
    return feet * FOOT


def find(scene: Scene, table: RollTable) -> None:
    put_with(scene, LOOT, drawn_from(scene, table, (), "for the find")[0])


def nature(foe: Foe) -> Nature:
    """A stat block does not say, so of a GM's own foes, whatever carries gear is people."""
    walking, flying = stated_speeds(foe.movement)
    if walking is not None and max(walking, flying) <= _A_CRAWL:
        return "rooted"
    people = load_listings(CONTENT / "foes" / "people.toml", "foe", Foe)
    return "machine" if foe.machine else "people" if foe.gear or foe.id in people else "beast"


def speeds(world: World, foes: Sequence[Foe]) -> tuple[float, float]:
    ours = min(Figures(world, who).pace.turn for who in world.present(Character))
    return ours, max((_figures(world, foe).pace.turn for foe in foes), default=0)


def surprise(
    scene: Scene, foe: Foe | None, watch: Sequence[str] | None = None, *, dark: bool = False, cover: bool = False
) -> Surprised:
    awake = [Figures(scene, who) for who in scene.present(Character) if watch is None or who.id in watch]
    if not awake:
        return "party" if watch is not None else "nobody"
    them = [_figures(scene, foe)]

    def is_surprised(side: str, most: int) -> bool:
        surprised, (roll,) = scene.secret_dice.named(f"for surprise: {side}").watch(roll_surprise, most)
        scene.whisper(f"Surprise, for {side}: {roll.total} on a d6, against {most} or less.", rule="M7")
        return surprised

    party = is_surprised("the party", surprised_on(awake, them))
    return one_sided(party, is_surprised("the others", surprised_on(them, awake)))


def react(scene: Scene, foe: Foe | None, kinder: int = 0) -> Stance:
    who = speaker(scene, foe) if scene.present(Character) else None
    modifier = (_impression(scene, who) if who else Sum()).plus("circumstances", -kinder)
    reaction, (roll,) = scene.secret_dice.watch(roll_reaction, modifier.total)
    told = f"Reaction to {who.name if who else 'the party'}, {modified(roll, modifier)}."
    scene.whisper(f"{told} They are {attitude_in_words(reaction)}.", rule="reaction")
    return reaction.attitude


def speaker(world: World, foe: Foe | None) -> Character:
    return min(world.present(Character), key=lambda who: _impression(world, who).total)


def talk(scene: Scene, who: Character, foe: Foe | None, stance: Stance, tries: int = 0) -> Stance:
    modifier = _impression(scene, who).plus("trying again", tries * _TRIED_ALREADY)
    reaction, (roll,) = scene.dice.named("", who.id).watch(roll_reaction, modifier.total)
    steps = _WORST_FIRST.index(reaction.attitude) - _WORST_FIRST.index("neutral")
    verdict = "It goes down well" if steps > 0 else "It goes down badly" if steps else "It changes nothing"
    tell(scene, who, f"{who.name} talks, {modified(roll, modifier)}. {verdict}.", rule="road-rolls")
    before = _WORST_FIRST.index(stance if stance in _WORST_FIRST else "friendly")
    return _WORST_FIRST[max(0, min(len(_WORST_FIRST) - 1, before + steps))]


def chance(world: World, who: Character, kind: RollKind, bonus: int = 0) -> Fraction:
    return Fraction(_in_six(world, who, kind, bonus), 6)


def attempt(scene: Scene, who: Character, kind: RollKind, bonus: int = 0) -> bool:
    if kind in _FEATS:
        return try_feat(scene, who, _FEATS[kind], bonus + _WITH_HELP, "circumstances").success
    in_six = _in_six(scene, who, kind, bonus)
    success, (roll,) = scene.dice.named(f"for {_ABILITIES[kind]}", who.id).watch(roll_in_6, in_six)
    told = f"{who.name} tries by {_ABILITIES[kind]}, {thrown(roll)}, needing {in_six} or less."
    tell(scene, who, f"{told} {'Success' if success else 'Failure'}.", rule="road-rolls")
    return success


def _in_six(world: World, who: Character, kind: RollKind, bonus: int) -> int:
    figures = Figures(world, who)
    if kind in _FEATS:
        return max(0, min(6, figures.chance_in_6(_FEATS[kind], bonus + _WITH_HELP)))
    return max(1, min(5, figures.abilities[_ABILITIES[kind]] // 4 + bonus))


def _impression(world: World, who: Character) -> Sum:
    figures = Figures(world, who)
    return figures.changed(social_modifier(figures.abilities.CHA, who.race, None), "reaction")


def _figures(world: World, foe: Foe | None) -> Figures:
    """Of one of them, who is not on the table."""
    return Figures(world, embodied(world, foe or _ANYBODY, "", 1), (), alone=True)
