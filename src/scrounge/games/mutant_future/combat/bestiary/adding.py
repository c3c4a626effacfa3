"""Getting foes to the table: from a pasted stat block, from a handful of numbers, or from the list."""

from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats.text import decode
from scrounge.formats.typed import convert
from scrounge.formats.upload import MB, Upload
from scrounge.games.mutant_future.combat.bestiary.correcting import corrections
from scrounge.games.mutant_future.combat.bestiary.linking import gear_of, mutations_of
from scrounge.games.mutant_future.combat.bestiary.readings import ask_about, checked, in_brief, report, shelve
from scrounge.games.mutant_future.figures.telling import all_thrown
from scrounge.games.mutant_future.foes.foe import Foe, hit_point_rule
from scrounge.games.mutant_future.foes.reader import read_blocks
from scrounge.games.mutant_future.foes.routines import read_damage
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.foes.on_table import MOST_FOES, Hidden, HowMany, add_foes
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Buttons
from scrounge.kit.world import World
from scrounge.names import counted, slug

Check = Annotated[bool, Ask("If anything is in doubt, show it and make nothing until you go ahead")]

Where = Annotated[tuple[Terrain, ...], Ask("Where it wanders and holds sites, if the stat line does not say")]


def embodied(world: World, foe: Foe, name: str, hp: int) -> Character:
    return Character(name=name, side="foe", foe=foe, hp=hp, max_hp=hp, mutations=mutations_of(world, foe))


def spawn(scene: Scene, foe: Foe, name: str, hidden: bool) -> Character:
    hp, rolls = scene.secret_dice.named(f"for the hit points of {foe.name}").watch(hit_point_rule(foe))
    character = scene.put(structs.replace(embodied(scene, foe, name, hp), hidden=hidden))
    added = hp - sum(roll.total for roll in rolls)
    working = f" ({all_thrown(rolls)}{f', {added:+}' if added else ''})" if rolls else ""
    scene.whisper(f"{name} has {counted(hp, 'hit point')}{working}.", rule="hit-dice")
    for gear in gear_of(scene, foe):
        # It works, since the foe uses it, but the party must still work it out.
        scene.put(structs.replace(Item.of(gear, character.id), worked_out=not gear.complexity))
    return character


def _together(reports: list[Facts]) -> Facts:
    """The first block's figures, with any others under `more`."""
    return {**reports[0], "more": reports[1:]}


class Monster(Action, frozen=True, kw_only=True):
    """Read a stat block from a blog or a module, and say what was not understood."""

    verb = "monster"
    title = "Read a stat block"
    bare_rule = True

    file: Annotated[Upload, Ask("A text file, or - for standard input", arg=True)]

    def apply(self, scene: Scene) -> Facts:
        readings = read_blocks(decode(self.file.within(MB).data))
        return _together([report(checked(scene, each), scene.say) for each in readings])


class PasteFoe(Action, frozen=True, kw_only=True):
    """Add stat blocks from a blog or a module to the campaign's foes, and put them on the table."""

    verb = "paste-foe"
    title = "Paste a stat block"
    page = "foes"

    block: Annotated[str, Ask("One or several, in any layout", label="Stat block", arg=True, long=True)]
    count: Annotated[
        int | None, Ask("How many to put on the table now; as the block says, unless given", low=0, high=MOST_FOES)
    ] = None
    hidden: Hidden = False
    machine: Annotated[bool, Ask("It is a robot, so poison does nothing to it")] = False
    terrain: Where = ()
    check: Check = False

    def apply(self, scene: Scene) -> Facts:
        readings, reports, added = [checked(scene, each) for each in read_blocks(self.block)], [], []
        if self.check:
            read = "\n".join(in_brief(each.foe) for each in readings)
            doubts = (f"{it.foe.name}: " * (len(readings) > 1) + doubt for it in readings for doubt in it.doubts)
            ask_about(scene, f"Nothing is made yet. Correct the block, or go ahead with this.\n{read}", doubts)
        ids = [reading.foe.id for reading in readings]
        for reading in readings:
            foe = structs.replace(reading.foe, machine=self.machine, terrain=reading.foe.terrain or self.terrain)
            if ids.count(foe.id) > 1:
                raise Refusal(f"Two of these are read as '{foe.name}'. Put each one's name on a line above it.")
            reports.append(report(reading._replace(foe=foe), scene.whisper))
            shelve(scene, foe)
            scene.blocks.append(Buttons(corrections(scene, foe)))
            count = reading.number if self.count is None else self.count
            arrived = add_foes(scene, foe, count, hidden=self.hidden) if count else []
            for character, hp in zip(arrived, reading.each_hp, strict=False):
                if hp != scene.get(Character, character.id).hp:
                    scene.change(character, hp=hp, max_hp=hp)
                    scene.whisper(f"{character.name} has {hp} instead, as the block lists.")
            added += arrived
        return {**_together(reports), "added": [each.name for each in added]}


class QuickFoe(Action, frozen=True, kw_only=True):
    """Make a foe from a handful of numbers, keep it in the list, and put it on the table."""

    verb = "quick-foe"
    page = "foes"

    name: Annotated[str, Ask(arg=True)]
    hd: Annotated[str, Ask("Like 4 or 3+1. 1, unless hit points are given", label="Hit Dice")] = ""
    ac: Annotated[int, Ask(label="Armor Class", low=-20, high=20)] = 7
    damage: Annotated[str, Ask("Like 1d8, or 1d4/1d4/1d8 for three attacks")] = "1d6"
    hp: Annotated[str, Ask("A number or dice, instead of the Hit Dice's", label="Hit points")] = ""
    morale: Annotated[int | None, Ask("It fights to the death, unless given", low=2, high=12)] = None
    count: HowMany = 1
    hidden: Hidden = False

    def apply(self, scene: Scene) -> Facts:
        figures = {"hd": self.hd or ("" if self.hp else "1"), "hp": self.hp, "ac": self.ac, "morale": self.morale}
        foe = convert({"id": slug(self.name), "name": self.name, "source": "campaign", **figures}, Foe, "A quick foe")
        foe = structs.replace(foe, attacks=read_damage(self.damage))
        scene.whisper(in_brief(foe))
        shelve(scene, foe)
        return {"added": [each.name for each in add_foes(scene, foe, self.count, hidden=self.hidden)]}
