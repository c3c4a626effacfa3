"""Plain keys, such as `damage` and `to_hit`, as shorthand for a mutation's effects in forms, spreadsheets and packs."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, ValidationError, convert, structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.described import Described, Kind, described
from scrounge.games.mutant_future.rules.hazards import SAVES, Save
from scrounge.games.mutant_future.rules.overlaying import USE_KEYS, with_keys, without
from scrounge.games.mutant_future.rules.vocabulary import WORDS, Affliction, Effects
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Change, Cost, Damage, Does, Effect, Expose, Heal, Resist, Status

Bonus = Annotated[int, Meta(ge=-100, le=100)]
AbilityChange = Annotated[int, Meta(ge=-20, le=20, description="Added to the score.")]
SaveBonus = Annotated[int, Meta(ge=-20, le=20, description="Added to that save.")]
Notation = Annotated[str, Meta(description="In dice notation, like 3d6.")]
Times = Annotated[int, Meta(ge=1, le=100)]


class Shorthand(Described, frozen=True, kw_only=True):
    """A mutation as people write it. Its `effects` are any that the plain keys cannot say."""

    poisonous: Annotated[bool, Meta(description="Its poison class is rolled when it is gained.")] = False
    attack: Annotated[Literal["melee", "missile", "mental", "automatic"] | None, Meta(description="How it hits.")] = (
        None
    )
    damage: Notation = ""
    range: Annotated[int, Meta(ge=0, le=100_000, description="In feet.")] = 0
    save: Save | None = None
    save_halves: Annotated[bool, Meta(description="Otherwise a save avoids it all.")] = False
    inflicts: Affliction | None = None
    duration: Annotated[str, Meta(description="Rounds that its effect or modifiers last, like 2d4.")] = ""
    heals: Notation = ""
    uses_a_day: Annotated[int, Meta(ge=0, le=1_000, description="With 0 there is no limit.")] = 0

    strength: AbilityChange = 0
    dexterity: AbilityChange = 0
    constitution: AbilityChange = 0
    intelligence: AbilityChange = 0
    willpower: AbilityChange = 0
    charisma: AbilityChange = 0
    willpower_becomes: Annotated[int, Meta(ge=0, le=21)] = 0
    hit_points_per_con: Bonus = 0
    to_hit: Bonus = 0
    to_hit_in_daylight: Bonus = 0
    extra_damage: Annotated[str, Meta(description="Dice added to every hit with a weapon.")] = ""
    melee_damage: Notation = ""
    damage_per_die: Bonus = 0
    armor_class: Annotated[Bonus, Meta(description="Added to AC, so that less is better.")] = 0
    natural_armor: Annotated[int, Meta(ge=-20, le=9, description="The AC of its hide.")] | None = None
    movement_percent: Annotated[int, Meta(ge=0, le=1_000)] = 100
    energy_save: SaveBonus = 0
    poison_save: SaveBonus = 0
    death_save: SaveBonus = 0
    stun_save: SaveBonus = 0
    radiation_save: SaveBonus = 0
    technology: Bonus = 0
    thinking_speed: Annotated[float, Meta(ge=0.01, le=100, description="3 takes a third of the time.")] = 1
    mental_attacks_against: Bonus = 0
    mental_hits_needed: Times = 1
    damage_taken_times: Times = 1
    heals_more_a_day: Bonus = 0
    heals_times: Times = 1
    heals_every_days: Times = 1
    surprised_on: Annotated[int, Meta(ge=0, le=6)] | None = None
    effects: Effects = ()

    def __post_init__(self) -> None:
        if self.inflicts and not self.duration:
            raise Refusal(f"{self.name} inflicts {self.inflicts}, so it needs a duration, like 1d6.", field="duration")
        self.check_variants()
        for effect in self.all_it_does["effects"]:
            WORDS.check(effect)

    @property
    def all_it_does(self) -> dict[str, Any]:
        """Its effects and variants, with the plain keys worked in."""
        keys = structs.asdict(self)
        listed = (*self.effects, *(effect for each in self.variants for effect in each.effects))
        has_use = any(each.when == "used" for each in listed)
        plain = effects_for(keys | {key: _UNSAID[key] for key in USE_KEYS if has_use})

        def overlaid(effects: Sequence[Effect]) -> tuple[Effect, ...]:
            return with_keys(without(effects, plain), keys)

        return {
            "effects": (*plain, *overlaid(self.effects)),
            "variants": tuple(structs.replace(each, effects=overlaid(each.effects)) for each in self.variants),
        }

    @classmethod
    def of(cls, mutation: Described, effects: tuple[Effect, ...]) -> "Shorthand":
        """With plain keys for as many of the effects as they say exactly."""
        in_full = cls(**described(mutation), effects=effects)
        for count in range(len(effects), 0, -1):
            keys = described(mutation) | dict(_keys_for(effects[:count]))
            if _allowed(keys) and effects_for(keys) == effects[:count]:
                written = cls(**keys, effects=effects[count:])
                if written.all_it_does == in_full.all_it_does:
                    return written
        return in_full


_UNSAID = {field.name: field.default for field in structs.fields(Shorthand)}
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "willpower", "charisma")
_ADDED = ("to_hit", "damage_per_die", "armor_class", *(f"{save}_save" for save in SAVES), "technology")
# Each key that is a modifier: the part of an effect that it stands for, and the field that takes its value.
_MODIFIERS: dict[str, tuple[Change | Resist, str]] = {
    **{key: (Change(figure=key[:3].upper()), "by") for key in _ABILITIES},
    "willpower_becomes": (Change(figure="WIL"), "becomes"),
    "hit_points_per_con": (Change(figure="hit_points", per="CON"), "by"),
    **{key: (Change(figure=key), "by") for key in (*_ADDED, "mental_attacks_against")},
    "extra_damage": (Change(figure="damage"), "dice"),
    "melee_damage": (Change(figure="melee_damage"), "dice"),
    **{key: (Change(figure=key), "becomes") for key in ("natural_armor", "surprised_on")},
    "movement_percent": (Change(figure="movement"), "times"),
    **{key: (Change(figure=key), "times") for key in ("thinking_speed", "mental_hits_needed")},
    "damage_taken_times": (Resist(), "percent"),
    "heals_more_a_day": (Change(figure="healing"), "by"),
    "heals_times": (Change(figure="healing_speed"), "times"),
    "heals_every_days": (Change(figure="healing_days"), "times"),
}


def effects_for(written: dict[str, Any]) -> tuple[Effect, ...]:
    """With a duration, the modifiers last that long: on the target of an attack, or else on the user."""
    keys = _UNSAID | written
    cost, lasts = Cost(uses=keys["uses_a_day"]), keys["duration"] and f"{keys['duration']} rounds"
    modifiers = tuple(_modifier(key, keys[key]) for key in _MODIFIERS if keys[key] != _UNSAID[key])
    strikes: tuple[Does, ...] = (
        *[Damage(dice=keys["damage"])] * bool(keys["damage"]),
        *[Status(status=keys["inflicts"])] * bool(keys["inflicts"]),
        *[Expose(hazard="poison")] * keys["poisonous"],
    )
    aimed = bool(strikes or keys["attack"] or keys["save"])
    effects = [Effect(does=modifiers)] if modifiers and not lasts else []
    if by_day := keys["to_hit_in_daylight"]:
        effects.append(Effect(does=(Change(figure="to_hit", by=by_day),), only="daylight"))
    timed = modifiers if lasts else ()
    used = Effect(does=(), when="used", range=keys["range"], lasts=lasts, cost=cost)
    if aimed:
        partly = keys["inflicts"] and keys["damage"]
        spares: Any = "half" if keys["save_halves"] else "all but damage" if partly else "all"
        save = keys["save"] and data.Save(against=keys["save"], spares=spares)
        attack = (keys["attack"] or usual_attack(keys["kind"], keys["poisonous"])).replace("automatic", "")
        effects.append(structs.replace(used, does=(*strikes, *timed), on="target", attack=attack, save=save))
        used, timed = Effect(does=(), when="used", cost=cost), ()
    heals = [Heal(dice=keys["heals"])] * bool(keys["heals"])
    if heals or (not aimed and (lasts or cost.uses or used.range)):
        effects.append(structs.replace(used, does=(*heals, *timed)))
    return tuple(effects)


def usual_attack(kind: Kind, poisonous: bool) -> Literal["melee", "missile", "mental"]:
    """How a mutation hits where nobody has said."""
    return "mental" if kind == "mental" else "melee" if poisonous else "missile"


def _modifier(key: str, value: Any) -> Does:
    part, field = _MODIFIERS[key]
    scaled = value / 100 if key == "movement_percent" else value * 100 if key == "damage_taken_times" else value
    return structs.replace(part, **{field: scaled})


def _keys_for(effects: Sequence[Effect]) -> Iterator[tuple[str, Any]]:
    """The nearest that plain keys come."""
    for effect in effects:
        said = {"range": effect.range, "duration": effect.lasts.removesuffix(" rounds"), "uses_a_day": effect.cost.uses}
        if effect.on == "target":
            said["attack"] = effect.attack or "automatic"
        if effect.save:
            said |= {"save": effect.save.against, "save_halves": effect.save.spares == "half"}
        yield from ((key, value) for key, value in said.items() if value)
        for does in effect.does:
            match does:
                case Change() if effect.only:
                    yield "to_hit_in_daylight", does.by
                case Damage() | Heal():
                    yield "damage" if isinstance(does, Damage) else "heals", does.dice
                case Status():
                    yield "inflicts", does.status
                case Expose():
                    yield "poisonous", True
                case _:
                    yield from _modifier_keys(does)


def _modifier_keys(does: Does) -> Iterator[tuple[str, Any]]:
    for key, (part, field) in _MODIFIERS.items():
        if does != part and type(does) is type(part) and structs.replace(part, **{field: getattr(does, field)}) == does:
            value = getattr(does, field)
            if key == "movement_percent":
                value = round(value * 100)
            elif key == "damage_taken_times":
                value //= 100
            yield key, int(value) if field == "times" and key != "thinking_speed" else value


def _allowed(keys: dict[str, Any]) -> bool:
    """Whether each value is within its key's limits."""
    try:
        convert(keys, Shorthand)
    except (ValidationError, Refusal):
        return False
    return True
