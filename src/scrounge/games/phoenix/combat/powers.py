"""Powers, with their foci and charges, and Presence Attacks."""

from fractions import Fraction
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.activation import roll_activation
from scrounge.games.hero.combat.contests import presence_dice, roll_effect, roll_step, step_reached
from scrounge.games.hero.combat.damage import Damage, read_damage
from scrounge.games.hero.combat.health import hurt
from scrounge.games.hero.combat.wounds import Rolled, roll_damage
from scrounge.games.hero.naming import picked
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.arms import carried, concentration, focus_of
from scrounge.games.phoenix.combat.flow import Several, Who
from scrounge.games.phoenix.combat.injuries import figures, latest, pay_end, secret, suffer, tell
from scrounge.games.phoenix.combat.records import Fight, combatant, mark_stance
from scrounge.games.phoenix.combat.turns import actor, check_able, claim_phase, end_phase
from scrounge.games.phoenix.combat.wording import step
from scrounge.games.phoenix.gear.inventory import owner
from scrounge.games.phoenix.gear.using import Wielded, chance_to_work, settle_after_use, use_item
from scrounge.games.phoenix.records import Character, Item, Spent
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import TimePassed
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted

IMPRESSIONS = {None: "unmoved", 0: "impressed", 10: "shaken", 20: "awed", 30: "cowed"}


def chance_to_activate(world: World, character: Character, power: Power | None) -> Fraction:
    """That its focus works, and then its own roll."""
    focus = focus_of(carried(world, character), power)
    own = Fraction(1)
    if power and power.activation:
        own = odds_of(roll_activation, power.activation, power.failing).chance(lambda result: result.works)
    return own * chance_to_work(world, focus) if focus else own


def activate(scene: Scene, character: Character, power: Power, charges: int = 1) -> bool:
    """Use a power's focus, spend its charges, and make its roll. Objections come first: the focus may hold a secret."""
    if power.id in character.powers_stopped:
        scene.protest(f"{power.name} has stopped, and needs until tomorrow.")
    if power.charges and charges > (left := character.charges_left(power)):
        scene.protest(f"{power.name} has {counted(left, 'charge')} left.")
    if focus := focus_of(carried(scene, character), power):
        if not use_item(scene, focus):
            return False
    elif power.focus:
        scene.protest(f"{character.name} does not have {power.focus} at hand.")
    if power.charges:
        _spend(scene, latest(scene, character), power, charges)
    if not power.activation:
        return True
    (works, stops), (roll,) = scene.dice.watch(roll_activation, power.activation, power.failing)
    result = "It works." if works else "Nothing happens."
    if stops:
        result = "It works, and then burns out." if works else "It jams."
        scene.change(character, powers_stopped=tuple(dict.fromkeys((*character.powers_stopped, power.id))))
    tell(scene, character, f"{power.name}: {roll} against {power.activation}-. {result}", seen="" if works else result)
    return works


def _spend(scene: Scene, character: Character, power: Power, charges: int) -> None:
    left = max(0, character.charges_left(power) - charges)
    others = (each for each in character.charges_used if each.power != power.id)
    scene.change(character, charges_used=(*others, Spent(power.id, power.charges - left)))
    tell(scene, character, f"{power.name} has {counted(left, 'charge')} left.", rule="P57")


def new_day(scene: Scene, passed: TimePassed) -> None:
    """Charges and stopped powers come back, and Healing can work afresh (P57, P58)."""
    if passed.start // DAY == (passed.start + passed.seconds) // DAY:
        return
    for character in scene.all(Character):
        if character.charges_used or character.powers_stopped or character.body_healed:
            lost = {power.id for power in character.profile.powers if not power.recharges}
            used = tuple(each for each in character.charges_used if each.power in lost)
            scene.change(character, charges_used=used, powers_stopped=(), body_healed=0)


def concentrate(scene: Scene, wielded: Wielded) -> None:
    """A tool's Concentration costs DCV in a fight, as a weapon's does."""
    user, item = owner(scene, wielded.item), scene.record(wielded.item.id)
    if user and isinstance(item, Item) and (made := concentration(item.name, wielded.item.wear)):
        kept = (each for each in combatant(scene, user.id).stance.openings if each not in made)
        mark_stance(scene, user.id, openings=(*kept, *made))


class UsePower(Action, frozen=True, kw_only=True):
    """Use a power that is not an attack. It rolls and costs its END. Healing heals; the GM applies any other."""

    verb = "power"
    title = "Use a power"
    page = "fight"
    open_to = "players"

    power: Annotated[str, Ask("Its name", arg=True)]
    who: Who = ""
    on: Annotated[str, Ask("Who is healed", pick=Character, where=active)] = ""

    def apply(self, scene: Scene) -> Facts:
        character = actor(scene, self.who)
        power, fight = self._power(character), scene.one(Fight)
        if self.on and not heals(power):
            raise Refusal(f"{power.name} is not Healing, so the GM says whom it affects.", field="on")
        fighting = fight and fight.has(character.id)
        (claim_phase if fighting else check_able)(scene, character)
        tell(scene, character, f"{character.name} uses {power.name}: {power.text}.")
        focus = focus_of(carried(scene, character), power)
        works, total = activate(scene, character, power), None
        if works and power.dice:
            total = self._roll(scene, character, power)
        pay_end(scene, character, power.end)
        if focus:
            settle_after_use(scene, focus)
        if fighting and self.on:
            end_phase(scene, character)
        return {"works": works, "total": total}

    def chance(self, world: World) -> Fraction | None:
        character = actor(world, self.who)
        chance = chance_to_activate(world, character, self._power(character))
        return chance if chance < 1 else None

    def _power(self, character: Character) -> Power:
        return picked(self.power, character.profile.powers, f"power of {character.name}")

    def _roll(self, scene: Scene, character: Character, power: Power) -> int:
        rolled, rolls = scene.dice.watch(roll_damage, read_damage(power.dice), heals(power))
        result = f"{rolled.total} STUN and {rolled.counted} BODY" if heals(power) else rolled.total
        told = f"{power.dice}: {', then '.join(map(str, rolls))}, for {result}."
        tell(scene, character, told if self.on else f"{told} The GM applies it.")
        if self.on:
            _heal(scene, scene.get(Character, self.on), rolled)
        return rolled.total


def heals(power: Power) -> bool:
    return power.kind == "healing" and bool(power.dice)


def _heal(scene: Scene, patient: Character, rolled: Rolled) -> None:
    """P58."""
    body = min(patient.body_lost, max(0, rolled.counted - patient.body_healed))
    health = hurt(patient.health, -min(patient.stun_lost, rolled.total), -body)
    earlier = f", after {patient.body_healed} BODY healed earlier today" if patient.body_healed else ""
    told = f"{patient.name} is at {figures(health)}{earlier}."
    tell(scene, patient, told, seen=f"{patient.name} is treated.", rule="P58")
    patient = scene.change(patient, body_healed=patient.body_healed + body, stable=patient.stable or body > 0)
    suffer(scene, patient, health, "")


class PresenceAttack(Action, frozen=True, kw_only=True):
    """Awe or frighten. It takes no time, and the GM says what the targets do."""

    verb = "presence"
    title = "Presence Attack"
    page = "fight"
    open_to = "players"

    target: Several
    who: Who = ""
    extra_dice: Annotated[int, Ask("For violence, surprise or a good speech", low=-20, high=20, gm=True)] = 0

    def apply(self, scene: Scene) -> Facts:
        character = actor(scene, self.who)
        check_able(scene, character)
        targets, effect = [scene.get(Character, id) for id in self.target], self._dice(character)
        total, rolls = scene.dice.watch(roll_effect, effect)
        start = f"{character.name} makes a Presence Attack"
        faces = ", then ".join(map(str, rolls)) or "no dice"
        tell(scene, character, f"{start}, {effect.notation}: {faces}, for {total}.", seen=f"{start}.", rule="presence")
        steps = {}
        for target in targets:
            steps[target.name] = reached = step_reached(total, _nerve(target))
            result = f"{target.name} is {IMPRESSIONS[reached]}"
            seen = f"{result}: it {step(reached, 'PRE')}."
            tell(scene, target, f"{result}: against {_nerve(target)} it {step(reached, 'PRE')}.", seen=seen)
        return {"total": total, "steps": steps}

    def odds(self, world: World) -> Odds[str] | Odds[int]:
        effect, target = self._dice(actor(world, self.who)), world.get(Character, self.target[0])
        if secret(target) and not world.seat.is_gm:
            return odds_of(roll_effect, effect)
        return odds_of(roll_step, effect, _nerve(target)).map(IMPRESSIONS.__getitem__)

    def _dice(self, character: Character) -> Damage:
        return presence_dice(character.profile.characteristics.PRE, self.extra_dice)


def _nerve(character: Character) -> int:
    return max(character.profile.characteristics.PRE, character.profile.characteristics.EGO)
