"""A hazard meets a fighter. What gets through is told as `Afflicted`, for the rules of lasting harm (M43)."""

from scrounge.games.mutant_future.combat.model import events
from scrounge.games.mutant_future.combat.resolver.subject import Subject, status_for
from scrounge.games.mutant_future.combat.resolver.wounding import die, drain, named, wound
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules import hazards
from scrounge.games.wasteland.combat.events import Afflicted
from scrounge.games.wasteland.effects.effect import Save

_OF_THE_LIVING = ("poison", "gas", "disease", "hunger", "thirst")


def expose(subject: Subject, hazard: str, strength: int, bonus: Sum, by: str) -> None:
    numbers, strength = subject.fighter.numbers, max(1, strength)
    immune = numbers.is_immune(hazard) or (hazard == "gas" and numbers.is_immune("poison"))
    if immune or (hazard in _OF_THE_LIVING and numbers.character.machine):
        subject.tell(events.Unaffected(subject.id, hazard))
    elif hazard in ("poison", "gas", "radiation"):
        _dose(subject, "radiation" if hazard == "radiation" else "poison", strength, bonus, by)
    else:
        saved = None
        if hazard == "disease":
            saved = subject.makes_save(Save(against="poison"), (), numbers.changed(bonus, "disease_save"))
        elif hazard in ("heat", "cold"):
            saved = subject.makes_save(Save(against="energy"), [hazard], bonus)
        subject.tell(Afflicted(subject.id, hazard, strength, saved))


def _dose(subject: Subject, hazard: hazards.Hazard, strength: int, bonus: Sum, by: str) -> None:
    """By the sheet's classes."""
    numbers, character = subject.fighter.meeting([hazard]), subject.fighter.character
    felt = strength = min(strength, classes := len(hazards.hazard_classes(hazard)))
    if hazard == "radiation":
        felt = strength if character.foe else hazards.shielded(strength, character.kind.radiation_shielding)
        if (felt := min(classes, felt - numbers.figure("radiation_shielding").whole)) < 1:
            subject.tell(events.Unaffected(subject.id, hazard, f"class {strength} does not get through"))
            return
    needs, bonus = numbers.save_needs(hazard), numbers.save_bonus(hazard).plus_each(bonus.parts)
    dice = subject.dice.named("")
    saved, harm, amount = dice.step(hazards.roll_exposure, hazard, felt, needs, bonus.total)
    subject.tell(events.Exposed(subject.id, hazard, saved, dice.made, bonus.parts, needs, strength, felt, harm, amount))
    match harm:
        case "damage" if amount:
            wound(subject, amount, hazard, named(hazard), by)
        case "sleep" | "paralysis" | "slowed":
            subject.start(status_for(harm, f"{amount} rounds"))
        case "con-loss":
            drain(subject, amount, named(hazard), by)
        case "death":
            die(subject, named(hazard), by)
    if subject.fighter.hp:
        subject.tell(Afflicted(subject.id, hazard, felt, saved))
