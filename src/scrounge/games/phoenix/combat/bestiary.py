"""Foes: the built-in ones, quick ones, and putting one on the table."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Annotated

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import odds_of
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.move import Move, weight
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import needed
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.combat.arms import outfitted, weapons_of
from scrounge.games.phoenix.combat.state import Entrant
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import as_item, give
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.games.wasteland.encounters.bestiary import gm_notes
from scrounge.games.wasteland.encounters.creature import STRENGTHS, Spoil, Strength
from scrounge.games.wasteland.encounters.foes import AddFoes, Arrived, Hidden, HowMany, add_foes
from scrounge.kit.buttons import button, editable
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, Section, Text
from scrounge.kit.world import World
from scrounge.names import slug
from scrounge.tables.loader import load_listings

_NEW_CV, _BLOW_BODY, _BLOW_STUN = 5, 7, 18
"""A new character's combat values, and what their rifle does."""
_AGAINST = {
    "ED": "against ED",
    "none": "no defense",
    "mental": "mental",
    "power": "against Power Defense",
    "flash": "against Flash Defense",
}
_THREATS = (10, 29, 160)


@cache
def built_in_foes() -> Mapping[str, Foe]:
    return load_listings(CONTENT / "foes", "foe", Foe)


def spawn(scene: Scene, foe: Foe, name: str, hidden: bool) -> Character:
    character = scene.put(Character(name=name, side="foe", hidden=hidden, foe=foe))
    give(scene, character.id, foe.gear)
    return character


def spoil(found: Spoil, holder: str) -> Item:
    gear = Gear(name=found.name, description=found.description, value=found.value, kg=found.weight)
    return Item(name=found.name, gear=gear, holder=holder)


def threat(foe: Foe) -> float:
    """The Damage Classes that it lands on a new character in a Turn, times the blows of theirs that it can take."""
    profile, items = foe.profile(), list(map(as_item, foe.gear))
    fighter = outfitted(Character(foe=foe), items, Entrant(id="", side=""))
    moves = (Move(each.attack, maneuver_named("strike")) for each in weapons_of(profile, items))
    classes = max(weight(profile, move) for move in moves if move.attack.effect == "damage")
    guard = fighter.guard("PD")
    body = foe.body / max(1, _BLOW_BODY - guard.resistant)
    blows = body if foe.automaton else min(2 * body, foe.stun / max(2, _BLOW_STUN - guard.normal - guard.resistant))
    return foe.spd * _hits(foe.ocv, _NEW_CV) * classes * max(1, blows) / _hits(_NEW_CV, foe.dcv)


def _hits(ocv: int, dcv: int) -> float:
    return float(odds_of(succeeds, needed(ocv, dcv)).chance())


@lru_cache(maxsize=1024)
def strength(foe: Foe) -> Strength:
    """P88."""
    return STRENGTHS[bisect(_THREATS, threat(foe))]


@lru_cache(maxsize=1024)
def describe(foe: Foe) -> str:
    profile, items = foe.profile(), list(map(as_item, foe.gear))
    fighter = outfitted(Character(foe=foe), items, Entrant(id="", side=""))
    pd, ed = fighter.guard("PD"), fighter.guard("ED")
    attacks = "; ".join(f"{each.attack.name} {summary(each.attack)}" for each in weapons_of(profile, items)[:-1])
    stun = "no STUN" if foe.automaton else f"STUN {foe.stun}"
    return (
        f"OCV {foe.ocv}, DCV {foe.dcv}, SPD {foe.spd}, BODY {foe.body}, {stun}, PD {pd.normal + pd.resistant} "
        f"({pd.resistant} resistant), ED {ed.normal + ed.resistant} ({ed.resistant}). {attacks or 'Unarmed'}. "
        + (f"Morale {foe.morale}-. " if foe.morale else "")
        + " ".join(f"{each.name}. {sentence(effect, WORDS)}" for each in foe.tricks for effect in each.effects)
    ).strip()


def summary(attack: Attack) -> str:
    """'2d6 killing, 300 m, autofire 5'."""
    traits = {
        attack.damage: attack.damage,
        _AGAINST.get(attack.against, ""): attack.against != "PD",
        attack.effect: attack.effect in ("flash", "entangle"),
        f"{attack.range} m": attack.range and not attack.mental,
        f"{attack.area} m {attack.shape}": attack.area,
        "STUN only": attack.stun_only,
        f"{attack.attacks_with or 'OCV'} against {attack.aimed_at or 'DCV'}": attack.attacks_with or attack.aimed_at,
        f"autofire {attack.autofire}": attack.autofire > 1,
        "armor piercing": attack.armor_piercing,
        "penetrating": attack.penetrating,
    }
    return ", ".join(trait for trait, has in traits.items() if has)


class QuickFoe(Action, frozen=True, kw_only=True):
    """Make a foe from a handful of numbers, put it on the table, and keep it in the list."""

    verb = "quick-foe"
    page = "foes"

    name: Annotated[str, Ask("What it is called", arg=True)]
    count: HowMany = 1
    ocv: Annotated[int, Ask(label="OCV", low=0, high=50)] = 3
    dcv: Annotated[int, Ask(label="DCV", low=0, high=50)] = 3
    damage: Annotated[str, Ask("Like 4d6, or 1d6+1 killing")] = ""
    range: Annotated[int, Ask("Of its attack, in metres; 0 is hand to hand", low=0, high=10_000)] = 0
    body: Annotated[int, Ask(label="BODY", low=1, high=1000)] = 10
    stun: Annotated[int, Ask(label="STUN", low=1, high=1000)] = 20
    defense: Annotated[int, Ask("PD and ED that are not resistant", low=0, high=200)] = 2
    resistant: Annotated[int, Ask("Armor or hide, against both", low=0, high=200)] = 0
    spd: Annotated[int, Ask(label="SPD", low=1, high=12)] = 2
    dex: Annotated[int, Ask(label="DEX", low=0, high=200)] = 10
    con: Annotated[int, Ask(label="CON", low=0, high=200)] = 10
    hidden: Hidden = False

    def apply(self, scene: Scene) -> Facts:
        alike = ("name", "ocv", "dcv", "damage", "range", "body", "stun", "spd", "dex", "con")
        foe = Foe(
            id=slug(self.name),
            source="campaign",
            pd=self.defense,
            ed=self.defense,
            resistant_pd=self.resistant,
            resistant_ed=self.resistant,
            **{figure: getattr(self, figure) for figure in alike},
        )
        if foe.id in built_in_foes():
            scene.protest(f"{foe.name} would replace the built-in foe of that name. Pick another name to keep both.")
        scene.shelve(foe)
        scene.whisper(f"{foe.name}: {describe(foe)}")
        return {"added": [each.name for each in add_foes(scene, foe, self.count, hidden=self.hidden)]}


def quick_foe_panel(world: World) -> Iterator[Block]:
    yield Buttons(
        [
            button(world, AddFoes, "Add foes…", ask=("count", "hidden"), primary=True),
            button(world, QuickFoe, ask=QuickFoe.__struct_fields__[1:]),
        ]
    )


def foe_notes(world: World, character: Character) -> Iterator[Block]:
    if not (foe := character.foe):
        return
    words = editable(world, character, "foe.tactics", "foe.description", "foe.terrain")
    nerve = editable(world, character, "foe.morale", "foe.breaks")
    notes = [Text(f"{label}: {text}", edit=words) for label, text in gm_notes(foe)]
    notes += [Text(f"Morale: {foe.morale}-, and then it {foe.breaks}.", edit=nerve)] * bool(foe.morale)
    if notes:
        yield Section("How it fights", notes)


def mind_the_agreement(scene: Scene, arrived: Arrived) -> None:
    """P7."""
    foes = (scene.get(Character, each.id) for each in arrived.characters if each.side == "foe")
    benders = list(filter(_bends_minds, foes))
    if benders and not any(map(_bends_minds, scene.party(Character))):
        scene.whisper(
            f"{benders[0].name} can bend minds, and nobody in the party can. "
            "The house rules keep such powers from foes until a player takes one.",
            rule="P7",
        )


def _bends_minds(character: Character) -> bool:
    return any(attack.effect == "mental power" for attack in character.profile.attacks)
