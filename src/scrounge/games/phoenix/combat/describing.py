"""What an attack that is not damage does, in a sentence made from its fields."""

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.contests import mental_power
from scrounge.games.hero.combat.damage import read_damage, strength_damage
from scrounge.games.hero.encumbrance import lift
from scrounge.games.phoenix.rules.vocabulary import ADJUSTABLE, TURN
from scrounge.kit.clock import duration


def what_it_does(attack: Attack) -> str:
    reach = [f"{attack.range} m"] * bool(attack.range and not attack.mental)
    return ", ".join([_does(attack), *reach, *[f"{attack.area} m {attack.shape}"] * bool(attack.area)])


def _does(attack: Attack) -> str:
    dice = read_damage(attack.damage or "0d6")
    rolled, subject = dice.notation, ADJUSTABLE.get(attack.subject, attack.subject)
    fading = f"fading by 5 points {'a Turn' if attack.fades == TURN else f'in {duration(attack.fades)}'}"
    match attack.effect:
        case "aid":
            return f"Aid {rolled} to {subject or 'STR'}, {fading}"
        case "drain":
            return f"Drain {rolled} on {subject or 'STR'}, {fading}"
        case "healing":
            return f"Heals {rolled} of {subject or 'STUN and BODY'}"
        case "flash":
            return f"Flash {rolled}: no {subject or 'sight'} for a Segment for each BODY"
        case "darkness":
            return f"Darkness to {subject or 'sight'}, for as long as its END is paid"
        case "entangle":
            return f"Entangle {dice.plus(attack.body).notation}, with {dice.dice + attack.defense} defense"
        case "mental power":
            return f"{mental_power(subject).title()} {rolled}, against EGO"
        case "telekinesis":
            blow, kg = strength_damage(attack.might).notation, lift(attack.might)
            return f"STR {attack.might} from afar: strikes for {blow} and lifts {kg:,} kg"
        case "barrier":
            return f"A wall of {attack.body} BODY and {attack.defense} defense"
        case "dispel":
            return f"Dispel {rolled}: ends {subject or 'an effect'} on 15 or more"
        case "transform":
            return f"Transform {rolled}{f' into {subject}' * bool(subject)}, once it adds up to twice BODY"
    return f"{f'{rolled}, and on' if attack.damage else 'On'} a hit the GM is asked what it does"
