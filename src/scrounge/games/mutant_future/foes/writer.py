"""A stat line in words."""

from scrounge.games.mutant_future.foes.foe import Foe, FoeAttack


def attack_text(attack: FoeAttack) -> str:
    """'2 claws (1d4 + class 3 poison)'."""
    effects = [
        f"{attack.damage} {attack.damage_type}".strip(),
        f"class {attack.poison_class} poison" if attack.poison_class else "",
        f"class {attack.radiation_class} radiation" if attack.radiation_class else "",
        "disease" * attack.disease,
        f"{attack.inflicts} for {attack.duration} rounds" if attack.inflicts else "",
    ]
    details = [
        " + ".join(filter(None, effects)),
        f"{attack.save} save {'halves' if attack.save_halves else 'avoids'}" if attack.save else "",
        f"{attack.to_hit:+} to hit" if attack.to_hit else "",
        {"mental": "mental", "automatic": "no roll to hit"}.get(attack.delivery, ""),
        f"{attack.range} ft{' cone' * attack.cone}" if attack.range else "",
        attack.note,
    ]
    name = f"{attack.count} × {attack.name}" if attack.count > 1 else attack.name
    return f"{name} ({detail})" if (detail := ", ".join(filter(None, details))) else name


def routines_text(foe: Foe) -> str:
    return "; or ".join(", ".join(map(attack_text, routine)) for routine in foe.routines) or "none"


def toughness_text(foe: Foe) -> str:
    """'HD 4+1', '60 hp', or both."""
    return ", ".join(filter(None, (foe.hd and f"HD {foe.hd}", foe.hp and f"{foe.hp} hp")))


def stat_line(foe: Foe) -> str:
    morale = f"morale {foe.morale}" if foe.morale else "no morale"
    return f"AC {foe.ac}, {toughness_text(foe)}, save L{foe.saves_at}, {morale}, {foe.worth:,} XP"


def tricks_text(foe: Foe) -> list[str]:
    return [f"{trick.name}: {trick.mutation.in_words}" for trick in foe.tricks]
