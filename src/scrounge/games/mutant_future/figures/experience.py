"""Earning experience, and the levels that it brings."""

from collections.abc import Sequence

from scrounge.games.mutant_future.figures.growth import with_new_level
from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.figures.telling import all_thrown, tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.experience import MOST_XP, xp_for
from scrounge.kit.scene import Scene


def award_xp(scene: Scene, character: Character, xp: int, leave: bool = False, *, earned: bool = True) -> Character:
    """Add experience, and roll the bonus for each level that it brings, or `leave` that to the player."""
    before = scene.get(Character, character.id)
    character = scene.change(before, xp=min(MOST_XP, before.xp + xp))
    to_go = f"{xp_for(character.level + 1) - character.xp:,} short of level {character.level + 1}"
    told = f"{character.name} gains {xp:,} XP and has {character.xp:,}, which is {to_go}."
    tell(scene, character, told, rule="levels", event="earned" * earned, detail={"experience": xp})
    leave = (leave or scene.option("level_bonus") == "by-player") and character.side == "party"
    for level in range(before.level + 1, character.level + 1):
        if leave:
            character = scene.change(character, bonuses_due=character.bonuses_due + 1)
            told = f"{character.name} reaches level {level}, and has its bonus to roll."
            tell(scene, character, told, rule="levels", event="level", detail={"level": level})
        else:
            character = roll_bonus(scene, character, level, reached=True)
    return character


def roll_bonus(scene: Scene, character: Character, level: int, *, reached: bool) -> Character:
    """`reached` is for a level that is itself news."""
    dice = scene.dice.named(f"for level {level}", by=character.id)
    (grown, bonus), rolls = dice.watch(with_new_level, character, table(scene, "level-bonus"))
    tougher = f", and {grown.max_hp - character.max_hp} more hit points" if grown.max_hp > character.max_hp else ""
    character, told = scene.put(grown), f"level {level} ({all_thrown(rolls)}): {bonus.text}{tougher}."
    if reached:
        tell(
            scene, character, f"{character.name} reaches {told}", rule="levels", event="level", detail={"level": level}
        )
    else:
        tell(scene, character, f"{character.name} rolls for {told}", rule="levels")
    if not bonus.known:
        scene.whisper(f"'{bonus.text}' is no bonus that the rules know, so it is only noted on the sheet.")
    return character


def shares(characters: Sequence[Character], xp: int) -> list[int]:
    """Split evenly, rounding down. A retainer takes half a share (M10)."""
    halves = [1 if character.employer else 2 for character in characters]
    return [xp * taken // sum(halves) for taken in halves]


def share_xp(scene: Scene, characters: Sequence[Character], xp: int, leave: bool = False) -> None:
    for character, share in zip(characters, shares(characters, xp), strict=True):
        award_xp(scene, character, share, leave)
