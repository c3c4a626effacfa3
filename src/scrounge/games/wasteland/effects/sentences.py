"""An effect in a sentence. It is made from the data, so the two cannot differ."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Cost, Does, Effect
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP, UNTIL_CURED, Vocabulary
from scrounge.names import capitalized, counted, listed

_ATTACKS = {"melee": "a blow", "missile": "a shot", "mental": "a mental attack"}
_SPARES = {"all": "avoids it", "half": "halves the damage", "all but damage": "avoids all but the damage"}
_STEPS = {"becomes": "becomes ", "by": "", "times": "× "}
_FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2", 0.75: "3/4"}
_STRUCK = ("when hit", "when hit mentally", "when touched", "when wounded")
_SHARED = {"no longer ": "or", "never ": "or", "immune to ": "and"}
_SHARES = {0: "no", 50: "half", 200: "double", 300: "triple"}


def sentence(effect: Effect, words: Vocabulary, opening: str = "") -> str:
    """'A shot at one target within 50 ft: 4d6 heat damage. A save against energy halves the damage. Once a day.'"""
    opening = opening or ", ".join(filter(None, (effect.option, occasion(effect, words), _aim(effect, words))))
    questions = [each for each in effect.does if isinstance(each, data.Question)]
    # What happens once comes first, so that the duration stands beside what lasts.
    rest = [it for it in effect.does if it not in questions]
    rest.sort(key=lambda it: bool(effect.lasts) and not _happens_once(it, effect))
    far = f"to somewhere within {distance(effect.range, words)}" * bool(effect.on == "self" and effect.range)
    does = ", ".join(filter(None, (in_words(rest, words), far, _lasts(effect, words))))
    does, *asked = filter(None, (does, *(_does(each, words) for each in questions))) if questions else (does,)
    if effect.chance < 100:
        does = f"{effect.chance}% of the time, {does}"
    parts = [": ".join(filter(None, (opening, does))), *asked]
    if effect.affects:
        parts.append(f"it affects only {words.creatures[effect.affects]}")
    if save := effect.save:
        modifier = f" at {save.modifier:+}" if save.modifier else ""
        again = f", and another every {counted(save.again, 'round').removeprefix('1 ')} ends it" * bool(save.again)
        parts.append(f"a save against {words.saves[save.against]}{modifier} {_SPARES[save.spares]}{again}")
    if effect.defense:
        parts.append(f"{words.figures[effect.defense]} is taken off")
    parts.append("it ends if its user attacks or uses anything else" * effect.concentration)
    parts += [_cost(effect.cost), "the GM rolls for it in secret" * effect.secret]
    parts[0] = re.sub(r"(?<=\d) ?\[(\w[\w ]*)\]", r" \1", parts[0])
    return " ".join(f"{capitalized(part)}{'.' * (part[-1] not in '.?!”')}" for part in parts if part)


def in_words(does: Iterable[Does], words: Vocabulary) -> str:
    """Where one part has an 'and' or a comma of its own, semicolons keep them apart."""
    said = list(_run_together([_does(each, words) for each in does]))
    # 'No longer chilled and immune to cold' would deny both.
    denies = any(each.startswith(("no longer ", "never ")) for each in said[:-1])
    return "; ".join(said) if denies or any(" and " in each or ", " in each for each in said) else listed(said)


def _run_together(said: list[str]) -> Iterator[str]:
    """'no longer blind or deaf', and 'immune to cold and heat'."""
    for start, alike in groupby(said, lambda each: next((it for it in _SHARED if each.startswith(it)), "")):
        ends = [each.removeprefix(start) for each in alike]
        yield from [start + listed(ends, _SHARED[start])] if start else ends


def _happens_once(does: Does, effect: Effect) -> bool:
    """A singular rule goes on with anything that recurs."""
    if isinstance(does, data.Special):
        return not any(isinstance(each, data.Ongoing) for each in effect.does)
    return not isinstance(does, data.Lasting)


def distance(amount: int, words: Vocabulary) -> str:
    if words.far and amount >= words.far[0] and not amount % words.far[0]:
        return counted(amount // words.far[0], words.far[1])
    return f"{amount:,} {words.distance}"


def _lasts(effect: Effect, words: Vocabulary) -> str:
    """Nothing, where the rest of the sentence says what ends it."""
    said = "until" in in_words(effect.does, words) or (effect.save and effect.save.again)
    if effect.lasts == UNTIL_CURED and said:
        return ""
    return effect.lasts if effect.lasts in ("", KEPT_UP, UNTIL_CURED) else f"for {effect.lasts}"


def occasion(effect: Effect, words: Vocabulary) -> str:
    unsaid = effect.when == "always" or (effect.when == "used" and (effect.on != "self" or effect.option))
    when: str = "" if unsaid else "when used" if effect.when == "used" else effect.when
    if effect.every > 1 and when.startswith("each"):
        when = f"every {effect.every} {'days' if when == 'each day' else 'rounds of a fight'}"
    elif effect.every and when == "each round":
        when = "each round of a fight"
    return " ".join(filter(None, (when, words.circumstances.get(effect.only, ""))))


def _aim(effect: Effect, words: Vocabulary) -> str:
    if effect.on == "self":
        return ""
    whom = "one target" if effect.when == "used" else "the attacker" if effect.when in _STRUCK else "the target"
    if area := effect.area:
        article = "an" if str(area.size)[0] == "8" or area.size in (11, 18) else "a"
        whom = f"all in {article} {area.size:,} {words.distance} {area.shape}"
        whom += " around the user" * (area.around_user and area.shape == "radius")
    if effect.range:
        whom += f"{', up to' if area else ' within'} {distance(effect.range, words)}{' away' * bool(area)}"
    return f"{_ATTACKS[effect.attack]} at {whom}" if effect.attack else f"on {whom}"


def _does(does: Does, words: Vocabulary) -> str:
    match does:
        case data.Change():
            return _change(does, words)
        case data.Damage():
            return f"{does.dice} {_damage([does.type], words)}"
        case data.Ongoing():
            what = f"heals {does.dice}" if does.heals else f"{does.dice} {_damage([does.type], words)}"
            return f"{what} each round" + f", and as much more each round, up to {does.grows} times that" * (
                does.grows > 1
            )
        case data.Heal():
            return f"heals {does.dice} {words.figures.get(does.figure, '')}".strip()
        case data.Absorb():
            return f"absorbs {does.points} points of {_damage(does.types, words)}"
        case data.Resist():
            return f"takes {_SHARES.get(does.percent, f'{does.percent}% of')} {_damage(does.types, words)}"
        case data.Status():
            condition = words.condition(does.status)
            return condition.name + f" ({condition.means})" * bool(condition.means)
        case data.Cure():
            return f"no longer {words.condition(does.status).name}"
        case data.Immune():
            return (
                f"immune to {words.hazards[does.to]}"
                if does.to in words.hazards
                else f"never {words.condition(does.to).name}"
            )
        case data.Grant():
            return words.gifts[does.gift] + f" ({distance(does.range, words)})" * bool(does.range)
        case data.Expose():
            return f"class {does.strength} " * bool(does.strength) + words.hazards[does.hazard]
        case data.Question():
            return f"the GM is asked, “{does.text}”"
        case data.Special():
            return words.specials[does.rule].format(amount=does.amount)


def _change(change: data.Change, words: Vocabulary) -> str:
    dice = (
        f"{'+' * (not dice.startswith('-'))}{dice.replace('*', ' × ')}" for dice in (change.roll, change.dice) if dice
    )
    by = f"{change.by:+}{f' per {words.figures.get(change.per)}' * bool(change.per)}" * bool(change.by)
    steps = [
        *[("becomes", str(change.becomes))] * (change.becomes is not None),
        *(("by", each) for each in (by, *dice) if each),
        *[("times", _FRACTIONS.get(change.times, f"{change.times:.3g}"))] * (change.times != 1),
    ]
    most = f" ({change.most} at most)" * (change.most is not None)
    if len(steps) == 1 and (phrase := words.phrases.get(change.figure, {}).get(steps[0][0])):
        return phrase.format(steps[0][1]) + most
    return f"{words.figures[change.figure]} {', '.join(_STEPS[how] + amount for how, amount in steps)}{most}"


def _damage(types: Iterable[str], words: Vocabulary) -> str:
    return f"{listed((words.damage_types[each] for each in types if each), 'or')} damage".strip()


def _cost(cost: Cost) -> str:
    times = {1: "once", 2: "twice"}.get(cost.uses, f"{cost.uses} times")
    parts = [
        f"{times} a {cost.per}" * bool(cost.uses),
        f"ready again after {cost.recharge}" * bool(cost.recharge),
        f"{cost.end} END" * bool(cost.end),
        counted(cost.charges, "charge") * bool(cost.charges),
    ]
    return ", ".join(filter(None, parts))
