"""Using a power, a talent or a perk."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import structs

from scrounge.dice.hero_roll import succeeds
from scrounge.errors import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games.hero.combat.move import UNARMED
from scrounge.games.hero.naming import picked
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.fields import Who
from scrounge.games.phoenix.combat.commands.objections import objections_to_power
from scrounge.games.phoenix.combat.model.deeds import Apply, Deed, Invoke, Simple
from scrounge.games.phoenix.combat.model.events import Did, Rolled, UsedGear, only
from scrounge.games.phoenix.combat.model.fighter import Weapon
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.model.weapons import focus_of, weapons_of
from scrounge.games.phoenix.combat.narration.narrate import tell
from scrounge.games.phoenix.combat.resolver.powers import started_by
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.measuring import At, aimed
from scrounge.games.phoenix.combat.tracker.odds import readiness
from scrounge.games.phoenix.combat.tracker.order import actor, check_able, claim_phase
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.gear.using import settle_after_use, take_up
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.charges import readied_in, with_readying
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.bearers import end
from scrounge.games.wasteland.effects.effect import Question
from scrounge.kit.clock import MINUTE, duration
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def usable_trait(who: Character, power: Power) -> Trait | None:
    return next((each for each in who.traits if each.id == power.id and each.used), None)


def needs_readying(world: World, who: Character, power: Power) -> bool:
    return bool(power.limits.seconds and world.one(Fight)) and readied_in(who.used, power, world.clock) is None


def borne_from(world: World, who: Character, power: Power) -> list[Character]:
    """Those on whom they have it on."""
    return [each for each in world.all(Character) if started_by(each.effects, who.id, power)]


def switch_off(scene: Scene, who: Character, power: Power, bearers: Sequence[Character]) -> None:
    """What is kept up stops with its END. What runs by itself is ended."""
    if any(each.source == power.id for each in fighter_of(scene, who).kept_up):
        play(scene, Simple(who.id, tuple(each.id for each in bearers), what="stop", source=power.id))
    for each in bearers:
        end(scene, each.id, started_by(scene.get(Character, each.id).effects, who.id, power), WORDS)


class UsePower(Action, frozen=True, kw_only=True):
    """Use a power, a talent or a perk, or switch one on. In a fight, one that takes Extra Time is first got ready."""

    verb = "power"
    title = "Use a power"
    page = "fight"
    open_to = "players"

    power: Annotated[str, Ask("Its name", arg=True)]
    who: Who = ""
    on: Annotated[tuple[str, ...], Ask("On whom, if not its user", pick=Character, where=active)] = ()
    at: At = ""
    asking: Annotated[str, Ask("What they want of it, where it puts a question to the GM", long=True)] = ""
    off: Annotated[bool, Ask("Switch it off")] = False

    def takes_time(self, world: World) -> bool:
        """The request must name its user, since the GM who allows it could mean anyone."""
        if not self.who or self.off or world.one(Fight):
            return False
        return self._weapon(world, actor(world, self.who))[0].limits.seconds >= MINUTE

    def apply(self, scene: Scene) -> Facts:
        who = actor(scene, self.who)
        power, weapon = self._weapon(scene, who)
        if self.off:
            return self._switch_off(scene, who, power)
        trait = usable_trait(who, power)
        if not trait and weapon.attack is UNARMED:
            tell(scene, who, f"{who.name}'s {power.name} needs no using: the sheet says what it does.")
            return {"works": True, "total": None}
        if needs_readying(scene, who, power):
            return self._get_ready(scene, claim_phase(scene, who), power)
        if trait or not (self.on or self.at):
            return self._use(scene, who, trait, power, weapon)
        return MakeAttack(who=who.id, target=self.on, at=self.at, with_=weapon.key).apply(scene)

    def _use(self, scene: Scene, who: Character, trait: Trait | None, power: Power, weapon: Weapon) -> Facts:
        fight, reaches = scene.one(Fight), {effect.on for effect in trait.used} - {"self"} if trait else {"target"}
        if set(self.on) - {who.id} and not reaches:
            raise Refusal(f"{power.name} works only on its user.", field="on")
        if len(self.on) > 1 and "area" not in reaches:
            raise Refusal(f"{power.name} works on one at a time.", field="on")
        timed = bool(fight and fight.has(who.id) and not power.limits.at_once)
        (claim_phase if timed else check_able)(scene, who)
        for objection in objections_to_power(scene, who.name, fighter_of(scene, who), weapon):
            scene.protest(objection)
        if not fight and power.limits.seconds >= MINUTE:
            if not scene.seat.is_gm:
                raise Refusal(f"{power.name} takes {duration(power.limits.seconds)}. Say who uses it.", field="who")
            scene.advance(power.limits.seconds)
        focus = weapon.item
        targets = self.on or (who.id,) * ("area" not in reaches)
        if trait:
            at_once = power.limits.at_once or (not reaches and any(effect.lasts for effect in trait.used))
            use = Apply(who.id, targets, trait=self._worded(trait), power=power, focus=focus, at_once=at_once)
            deed: Deed = aimed(scene, use, self.at, ["targets"] * (len(self.on) > (not self.at)))
        else:
            deed = Invoke(who.id, power=power, focus=focus)
        if focus and not take_up(scene, focus):
            return {"works": False, "total": None}
        happened = play(scene, deed)
        if focus:
            settle_after_use(scene, focus)
        if fight and timed and (reaches or power.limits.full_phase) and _unspent(scene, fight, who):
            play(scene, Simple(who.id, what="spend all"), leads=False)
        failed = any(each.what in ("fizzled", "jammed") for each in only(Did, happened))
        works = not failed and all(each.usage.use.works for each in only(UsedGear, happened))
        return {"works": works, "total": next((each.total for each in only(Rolled, happened)), None)}

    def meant(self, world: World) -> Apply | None:
        who = actor(world, self.who)
        trait = usable_trait(who, self._weapon(world, who)[0])
        return Apply(who.id, self.on, trait=trait) if trait else None

    def _worded(self, trait: Trait) -> Trait:
        """With their own words after any question."""
        if not (about := " ".join(self.asking.split())[:500]):
            return trait
        effects = (
            structs.replace(
                effect,
                does=tuple(
                    Question(text=f"{it.text} “{about}”") if isinstance(it, Question) else it for it in effect.does
                ),
            )
            for effect in trait.effects
        )
        return structs.replace(trait, effects=tuple(effects))

    def _get_ready(self, scene: Scene, who: Character, power: Power) -> Facts:
        seconds = power.limits.seconds
        scene.change(who, used=with_readying(who.used, power, scene.clock))
        wait = "until their next Phase" if seconds == 1 else duration(seconds)
        tell(scene, who, f"{who.name} starts to get {power.name} ready, which takes {wait}.", rule="P77")
        play(scene, Simple(who.id, what="spend all"), leads=False)
        return {"works": False, "total": None, "ready_in": seconds}

    def _switch_off(self, scene: Scene, who: Character, power: Power) -> Facts:
        if not (bearers := borne_from(scene, who, power)):
            raise Refusal(f"{power.name} is not on.", field="off")
        switch_off(scene, who, power, bearers)
        return {"works": False, "total": None}

    def chance(self, world: World) -> Fraction | None:
        who = actor(world, self.who)
        power, weapon = self._weapon(world, who)
        if self.off or needs_readying(world, who, power):
            return None
        chance = Fraction(1)
        if weapon.item:
            chance = readiness(world, who.id, weapon)
        elif power.activation or power.check:
            rolls = (power.activation * (power.failing != "burnout"), power.check.roll if power.check else 0)
            for target in filter(None, rolls):
                chance *= odds_of(succeeds, target).chance()
        return chance if chance < 1 else None

    def _weapon(self, world: World, who: Character) -> tuple[Power, Weapon]:
        """The power, and what it attacks with. One that is no attack comes with bare hands."""
        items, own = on_person(world, who), (*who.profile.powers, *who.profile.traits)
        armed = {each.power.id: each for each in weapons_of(who.profile, items) if each.power}
        wielded = [each.power for id, each in armed.items() if each.power and id not in (it.id for it in own)]
        power = picked(self.power, (*own, *wielded), f"power of {who.name}")
        plain = Weapon(UNARMED, focus_of(items, power), power)
        return power, plain if usable_trait(who, power) else armed.get(power.id, plain)


def _unspent(world: World, before: Fight, who: Character) -> bool:
    now = world.one(Fight)
    return bool(now and now.second == before.second and now.may_act(who.id))
