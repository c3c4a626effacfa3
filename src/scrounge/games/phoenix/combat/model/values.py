"""Combat values and defenses, worked out from a profile, what is in force on it, and a stance."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial

from msgspec import Struct, structs

from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.health import Frame, frame_of
from scrounge.games.hero.combat.move import UNARMED, Move, levels_for
from scrounge.games.hero.combat.tables import maneuver_named, phases
from scrounge.games.hero.combat.to_hit import Value, value
from scrounge.games.hero.combat.wounds import Guard
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.rules.hero_dice import dice_in
from scrounge.games.phoenix.rules.senses import Senses
from scrounge.games.phoenix.rules.vocabulary import ADJUSTABLE, ENERGIES, WORDS, figure_in, shares, under
from scrounge.games.wasteland.effects.effect import Change, Grant, Immune, Ongoing, Resist, Status
from scrounge.games.wasteland.effects.in_force import InForce, capped, every, figure, is_helpless, statuses

ROLLED = ("melee_classes", "ranged_classes", "presence_dice")
"""The figures that are so many dice."""
_HOLDING = InForce(source="grabbing", name="holding someone", does=shares(DCV="half"))
_LIFE_SUPPORT = {
    "all poisons": ("poison", "gas"),
    "all diseases": ("disease",),
    "never eats": ("hunger", "thirst"),
    "self-contained breathing": ("gas", "breathless"),
    "breathes another medium": ("breathless",),
}
_OF_THE_LIVING = ("poison", "gas", "disease", "hunger", "thirst", "asleep", "nauseated", "drunk", "breathless")


class Stance(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """How someone stands, until their next Phase or a blow changes it."""

    out: bool = False
    stunned: bool = False
    prone: bool = False
    surprised: bool = False
    aborted: bool = False
    grabbed_by: str = ""
    grip: int = 0
    """The STR that holds them."""
    grabbing: bool = False
    """With their own hands."""
    just_grabbed: bool = False
    """A squeeze, a slam or a throw may still follow, with no roll."""
    shrugged: bool = False
    """They have tried their casual STR in this Phase."""
    openings: tuple[InForce, ...] = ()
    """What their last action left them with."""
    set: bool = False
    braced: bool = False
    block: str = ""
    """The maneuver that they Block with."""
    blocked: int = 0
    """How many attacks it has stopped."""
    counter: bool = False
    """They have Blocked since they last attacked."""
    sensed: str = ""
    """The unseen foe whom they have found by ear."""
    dived: int = 0
    """Metres out of the way of the next blast, or -1 if the dive failed."""

    @property
    def in_force(self) -> tuple[InForce, ...]:
        states = {"stunned": self.stunned, "prone": self.prone, "surprised": self.surprised, "grabbed": self.grabbed_by}
        held = ["knocked-out"] if self.out else [status for status, holds in states.items() if holds]
        own = InForce(source="stance", name="", does=tuple(Status(status=each) for each in held))
        return (*self.openings, own, *[_HOLDING] * self.grabbing)


class Figures(Struct, frozen=True, eq=False, kw_only=True):
    """Only `figures_of` makes them, so that equal ones are the same one, and are quick to look up by."""

    base: Profile
    gear: tuple[InForce, ...]
    had: tuple[InForce, ...]
    """What their traits always do, as things now stand."""
    effects: tuple[InForce, ...]
    profile: Profile
    frame: Frame
    segments: tuple[int, ...]
    quickness: int
    first: int
    """The count at which they are called: EGO, if that is higher and they have a mental attack."""
    helpless: bool
    resists: tuple[tuple[str, Resist], ...]
    changed: Mapping[str, int]
    """The figures that are in no profile."""
    statuses: frozenset[str]
    immune: frozenset[str]
    gifts: Mapping[str, int]
    """Each with its range."""
    load: int
    """The END that what they carry costs each Turn."""

    @property
    def in_force(self) -> tuple[InForce, ...]:
        return self.gear + self.had + self.effects

    @property
    def senses(self) -> Senses:
        return Senses(self.statuses, self.gifts, self.immune)

    @property
    def first_aid(self) -> int:
        return self.roll("paramedics")

    @property
    def ongoing(self) -> list[tuple[InForce, str, Ongoing]]:
        return [(each, *found) for each in self.had + self.effects for found in every(Ongoing, [each], WORDS)]

    def of(self, id: str) -> int:
        return self.changed[id] if id in self.changed else figure_in(self.profile, id)

    def roll(self, id: str) -> int:
        """A characteristic's or a skill's."""
        profile, changed = self.profile, self.changed
        if id in PRIMARY:
            return profile.characteristics.roll(id) + changed.get("rolls", 0) + changed.get(f"{id}_rolls", 0)
        if skill := profile.skill(id):
            return skill.roll + sum(changed.get(each, 0) for each in ("rolls", f"{skill.characteristic}_rolls", id))
        return (self.roll("INT") if id == "perception" else profile.roll(id)) + changed.get(id, 0)


@lru_cache(maxsize=2048)
def figures_of(
    base: Profile, gear: tuple[InForce, ...], had: tuple[InForce, ...], effects: tuple[InForce, ...]
) -> Figures:
    """What is merely had leaves full STUN, BODY and END alone, since a record counts its wounds from those (P70)."""
    in_force = gear + had + effects
    profile = under(base, in_force)
    has, changed = profile.characteristics, _changed(profile, in_force)
    quickness = max(0, has.DEX + profile.lightning_reflexes + changed.get("quickness", 0))
    immune = {it.to for _, it in every(Immune, in_force, WORDS)}
    immune.update(*(_LIFE_SUPPORT.get(each, (each,)) for each in profile.life_support))
    return Figures(
        base=base,
        gear=gear,
        had=had,
        effects=effects,
        profile=profile,
        frame=frame_of(profile)._replace(full=frame_of(under(base, effects)).full),
        segments=phases(has.SPD),
        quickness=quickness,
        first=max(quickness, has.EGO * any(attack.mental for attack in profile.attacks)),
        helpless=is_helpless(had + effects, WORDS),
        resists=tuple(
            (name, structs.replace(it, types=widened(it.types))) for name, it in every(Resist, in_force, WORDS)
        ),
        changed=changed,
        load=sum(each.amount for each in gear if each.source == "load"),
        statuses=frozenset(statuses(in_force)),
        immune=frozenset(immune.union(_OF_THE_LIVING if profile.takes_no_stun else ())),
        gifts={it.gift: it.range for _, it in sorted(every(Grant, in_force, WORDS), key=lambda each: each[1].range)},
    )


def widened(types: tuple[str, ...]) -> tuple[str, ...]:
    """Fire and the like are energy too."""
    return (*types, *ENERGIES) if "energy" in types else types


def _changed(profile: Profile, in_force: tuple[InForce, ...]) -> dict[str, int]:
    ids, base = {it.figure for _, it in every(Change, in_force, WORDS)}, partial(figure_in, profile)
    found = {id: figure(id, base(id), in_force, WORDS, base) for id in ids if id not in ADJUSTABLE}
    return {id: it.whole + sum(dice_in(dice) for _, dice in it.dice if id in ROLLED) for id, it in found.items()}


def combat_value(
    id: str,
    figures: Figures,
    stance: Stance,
    steps: Iterable[tuple[int, str]] = (),
    *,
    ranged: bool | None = None,
    facing: tuple[InForce, ...] = (),
) -> Value:
    """Everything is added before anything is halved, and it is halved only once (P51)."""
    in_force = figures.gear + figures.had + stance.in_force + figures.effects + facing
    other = partial(figure_in, figures.profile)
    found = figure(id, figures.base.characteristics[id], in_force, WORDS, other)
    added, times = found.added, found.times
    if ranged is not None and (kind := f"{'ranged' if ranged else 'melee'}_{id.lower()}") in figures.changed:
        more = figure(kind, 0, in_force, WORDS, other)
        added, times = added + more.added, times + more.times
    source, start = found.base
    total = value(f"{id} ({source})" if source else id, start).plus_all(steps)
    total = total.plus_all((by, name) for name, by in added)
    for name, factor in times:
        if factor not in (0, 0.5):
            total = total.plus(int(capped(total.total, total.total * factor, found.most)) - total.total, name)
    if zeroed := [name for name, factor in times if not factor]:
        return total.zeroed(zeroed)
    return total.halved(name for name, factor in times if factor == 0.5)


def block_value(figures: Figures, stance: Stance, facing: tuple[InForce, ...] = ()) -> Value:
    maneuver = maneuver_named(stance.block)
    levels = sum(each.count for each in levels_for(figures.profile.combat_levels, Move(UNARMED, maneuver)))
    steps = (maneuver.ocv, maneuver.name), (levels, "skill levels"), (-2 * stance.blocked, "earlier Blocks")
    return combat_value("OCV", figures, stance, steps, ranged=False, facing=facing)


def guard_of(figures: Figures, against: Against, doubled: bool = False) -> Guard:
    profile = figures.profile
    if against in ("PD", "ED"):
        normal, resistant = profile.characteristics[against], figures.of(f"resistant_{against.lower()}")
    else:
        normal, resistant = 0 if against == "none" else figures.of(f"{against}_defense"), 0
    reduction = dict(profile.damage_reduction).get(against, 0)
    hardened, impenetrable = (min(resistant, figures.of(id)) for id in ("hardened", "impenetrable"))
    return Guard(normal, resistant, reduction, doubled, not profile.takes_no_stun, hardened, impenetrable)
