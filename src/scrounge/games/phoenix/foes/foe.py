"""A foe's flat stat line. Whatever is left out is an ordinary person's."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from scrounge.games.hero.characteristics import Characteristics
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.morale import Breaks, Nerve
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.tables.listing import Link

_Figure = Annotated[int, Meta(ge=0, le=200)]
_Pool = Annotated[int, Meta(ge=1, le=1000)]


class Foe(Creature, frozen=True, kw_only=True):
    ocv: _Figure = 3
    dcv: _Figure = 3
    spd: Annotated[int, Meta(ge=1, le=12)] = 2
    dex: _Figure = 10
    con: _Figure = 10
    body: _Pool = 10
    stun: _Pool = 20
    pd: _Figure = 2
    """Without the resistant part."""
    ed: _Figure = 2
    resistant_pd: _Figure = 0
    resistant_ed: _Figure = 0
    damage: Annotated[str, Meta(max_length=80)] = ""
    """A quick foe's one attack, like '2d6 killing'."""
    range: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """Of that attack, in metres. 0 is hand to hand."""

    strength: _Figure = 10
    intelligence: _Figure = 10
    ego: _Figure = 10
    pre: _Figure = 10
    omcv: _Figure = 3
    dmcv: _Figure = 3
    mental_defense: _Figure = 0
    rec: _Figure = 4
    end: _Pool = 20
    running: _Figure = 12
    automaton: bool = False
    """It takes no STUN, has no hit locations, and stops at 0 BODY."""

    morale: Annotated[int, Meta(ge=0, le=18)] = 0
    """The roll to keep fighting. With 0 it never checks."""
    breaks: Breaks = "flees"
    leader: bool = False
    beast: bool = False
    """It cannot be talked to, only handled, and never surrenders."""
    temper: Annotated[int, Meta(ge=-10, le=10)] = 0
    """Added to the roll for its attitude."""
    two_faced: bool = False
    """It seems friendly, whatever its attitude."""

    attacks: Annotated[tuple[Attack, ...], Meta(max_length=20)] = ()
    """Claws and powers, with STR already counted."""
    gear: Annotated[tuple[Owned, ...], Meta(max_length=20)] = ()
    """What it carries, and leaves behind."""
    tricks: Annotated[tuple[Trait, ...], Meta(max_length=10)] = ()

    def __post_init__(self) -> None:
        for attack in self.own_attacks:
            if attack.damage:
                read_damage(attack.damage)
        for effect in (effect for trick in self.tricks for effect in trick.effects):
            WORDS.check(effect)

    @property
    def own_attacks(self) -> tuple[Attack, ...]:
        quick = [Attack(name="Attack", damage=self.damage, range=self.range)] if self.damage else []
        return (*quick, *self.attacks)

    @property
    def nerve(self) -> Nerve:
        return Nerve(self.morale, self.breaks, self.leader, not self.beast)

    def links(self) -> Iterable[Link]:
        return [link for gear in self.gear for link in gear.links()]

    @lru_cache(maxsize=1024)  # noqa: B019 (a foe is a frozen value)
    def profile(self) -> Profile:
        """A foe knows the weapons that it carries."""
        return Profile(
            characteristics=Characteristics(
                STR=self.strength,
                DEX=self.dex,
                CON=self.con,
                INT=self.intelligence,
                EGO=self.ego,
                PRE=self.pre,
                OCV=self.ocv,
                DCV=self.dcv,
                OMCV=self.omcv,
                DMCV=self.dmcv,
                SPD=self.spd,
                PD=self.pd,
                ED=self.ed,
                REC=self.rec,
                END=self.end,
                BODY=self.body,
                STUN=self.stun,
                Running=self.running,
            ),
            weapons=tuple(dict.fromkeys(gear.familiarity for gear in self.gear if gear.familiarity)),
            attacks=self.own_attacks,
            resistant_pd=self.resistant_pd,
            resistant_ed=self.resistant_ed,
            mental_defense=self.mental_defense,
            cannot_be_stunned=self.automaton,
            takes_no_stun=self.automaton,
            no_hit_locations=self.automaton,
            does_not_bleed=self.automaton,
        )
