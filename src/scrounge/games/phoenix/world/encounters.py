"""Encounters in Hero's terms: PER against surprise, attitudes, and skills."""

from collections.abc import Sequence
from fractions import Fraction

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.camp.goods import leave_unrolled
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.telling import Modifiers
from scrounge.games.phoenix.play import attitudes
from scrounge.games.phoenix.play.finds import lists_of
from scrounge.games.phoenix.play.skills import roll_skill, skill_target
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.salvage import find_on
from scrounge.games.wasteland.effects.effect import Grant
from scrounge.games.wasteland.encounters.entries import Nature, RollKind
from scrounge.games.wasteland.encounters.rules import Stance, Surprised, one_sided
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.loader import load_listings
from scrounge.tables.table import RollTable

CHECK_RULE = "wandering"

_A_CRAWL = 2
_IN_THE_OPEN = 2
_HARDER_TO_SEE = -2
_WITHOUT_THE_SKILL = -3
# The skills that serve, and the characteristic that anyone may fall back on.
_SKILLS: dict[RollKind, tuple[tuple[str, ...], str]] = {
    "notice": (("Perception", "Concealment"), "INT"),
    "sneak": (("Stealth",), "DEX"),
    "climb": (("Climbing",), "DEX"),
    "swim": (("CON",), "STR"),
    "force": (("STR",), "STR"),
    "track": (("Tracking",), "INT"),
    "survive": (("Survival", "Navigation"), "INT"),
    "mend": (("Mechanics", "Electronics"), "INT"),
    "heal": (("Paramedics",), "INT"),
    "know": (("INT", "Deduction"), "INT"),
    "talk": (("Persuasion", "Charm", "Conversation"), "PRE"),
    "tame": (("Animal Handler",), "PRE"),
}
_ANYBODY = Foe(name="The stranger")


def lure(world: World) -> int:
    return 0


def metres(feet: int) -> float:
    return round(feet * 0.3)


def find(scene: Scene, table: RollTable) -> None:
    for thing in find_on(table, lists_of(scene), scene.dice, table.id.removeprefix("salvage-")).things:
        leave_unrolled(scene, LOOT, thing)


def nature(foe: Foe) -> Nature:
    """A walking fungus has an automaton's figures, but not its habits."""
    if _pace(foe) <= _A_CRAWL:
        return "rooted"
    if foe.automaton and foe.id not in load_listings(CONTENT / "foes" / "mutants.toml", "foe", Foe):
        return "machine"
    return "beast" if foe.beast or foe.automaton else "people"


def _pace(foe: Foe) -> float:
    done = (each for trick in foe.tricks for effect in trick.effects for each in effect.does)
    return max([foe.running, *(each.range for each in done if isinstance(each, Grant) and each.gift == "flight")])


def speeds(world: World, foes: Sequence[Foe]) -> tuple[float, float]:
    """Metres in a Turn."""
    party = (who.profile.characteristics for who in world.present(Character))
    return min(it.Running * it.SPD for it in party), max((_pace(foe) * foe.spd for foe in foes), default=0)


def surprise(
    scene: Scene, foe: Foe | None, watch: Sequence[str] | None = None, *, dark: bool = False, cover: bool = False
) -> Surprised:
    them, dice = _embodied(foe), scene.secret_dice
    awake = [who for who in scene.present(Character) if watch is None or who.id in watch]
    ground = _IN_THE_OPEN + _HARDER_TO_SEE * cover
    lying_low = _HARDER_TO_SEE * bool(foe and foe.style == "ambushes")

    def notices(who: Character, target: int) -> bool:
        seen, (roll,) = dice.named(f"for {who.name}'s PER, against surprise").watch(succeeds, target)
        scene.whisper(f"{who.name}'s PER, against surprise: {roll} against {target}-.", rule="road-rolls")
        return seen

    def keenness(who: Character) -> int:
        """It counts the dark, and any light or night vision."""
        return skill_target(scene, who, "Perception").number

    if not (keenest := max(awake, key=keenness, default=None)):
        return "party" if watch is not None else "nobody"
    theirs = (
        them.profile.characteristics.roll("INT") + ground + _HARDER_TO_SEE * (dark and not attitudes.is_beast(them))
    )
    return one_sided(not notices(keenest, keenness(keenest) + ground + lying_low), not notices(them, theirs))


def react(scene: Scene, foe: Foe | None, kinder: int = 0) -> Stance:
    party = scene.present(Character) or [_embodied(None)]
    who = max(party, key=lambda each: each.profile.characteristics.PRE)
    return attitudes.first_attitude(scene, who, _embodied(foe), kinder)


def speaker(world: World, foe: Foe | None) -> Character:
    them = _embodied(foe)
    return max(world.present(Character), key=lambda who: who.profile.roll(attitudes.best_skill(who, them)))


def talk(scene: Scene, who: Character, foe: Foe | None, stance: Stance, tries: int = 0) -> Stance:
    them = _embodied(foe)
    made_by = attitudes.plead(scene, who, attitudes.best_skill(who, them), tries)
    before = "neutral" if stance == "indifferent" else stance
    return attitudes.resist(scene, them, before, made_by, tries)[0]


def chance(world: World, who: Character, kind: RollKind, bonus: int = 0) -> Fraction:
    return odds_of(succeeds, skill_target(world, who, *_best(world, who, kind, bonus)).number).chance(bool)


def attempt(scene: Scene, who: Character, kind: RollKind, bonus: int = 0) -> bool:
    return roll_skill(scene, who, *_best(scene, who, kind, bonus)) is not None


def _best(world: World, who: Character, kind: RollKind, bonus: int) -> tuple[str, Modifiers]:
    skills, characteristic = _SKILLS[kind]
    helped = (bonus, "for the circumstances")
    ways: list[tuple[str, Modifiers]] = [(skill, (helped,)) for skill in skills]
    ways.append((characteristic, (helped, (_WITHOUT_THE_SKILL, f"without {skills[0]}"))))
    return max(ways, key=lambda way: skill_target(world, who, *way).number)


def _embodied(foe: Foe | None) -> Character:
    """One of them, who is not on the table."""
    return Character(name=(foe or _ANYBODY).name, side="foe", foe=foe or _ANYBODY)
