import msgspec
import pytest

from scrounge import Refusal
from scrounge.dice.source import TableDice
from scrounge.games.wasteland.effects.effect import Change, Cost, Effect, Resist
from scrounge.games.wasteland.effects.in_force import always, begin, every, figure, is_helpless, run_out, with_new
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.games.wasteland.effects.soaking import soak
from scrounge.games.wasteland.effects.uses import ready_in, uses_left, with_use
from scrounge.games.wasteland.effects.vocabulary import Condition, Vocabulary
from scrounge.kit.clock import DAY

WORDS = Vocabulary(
    figures={"STR": "STR", "CON": "CON", "hp": "hit points", "to-hit": "to hit"},
    statuses={
        "blind": Condition("blind", (Change(figure="to-hit", by=-4),)),
        "sleep": Condition("asleep", helpless=True),
    },
    damage_types={"heat": "heat", "cold": "cold"},
    saves={"energy": "energy"},
    specials={},
    hazards={},
    gifts={},
    circumstances={"daylight": "in daylight"},
    units={"round": 10},
    distance="ft",
)


def effect(text):
    return msgspec.toml.decode(text.replace("; ", "\n"), type=Effect)


def started(name, text, *faces, now=100):
    return begin(name, name, effect(f'when = "used"; {text}'), "", now, WORDS, TableDice(faces))


def test_a_change_is_rolled_once_counts_while_it_lasts_and_leaves_the_base_alone():
    weak = started("Leech", 'lasts = "1d6 rounds"; does = [{kind = "change", figure = "STR", roll = "-1d6"}]', 4, 3)
    strength = figure("STR", 15, [weak], WORDS)
    assert (strength.whole, strength.base, strength.added) == (11, ("", 15), (("Leech", -4),))
    assert (run_out([weak], 129), run_out([weak], 130)) == ([], [weak])


def test_a_figure_becomes_then_adds_then_multiplies():
    does = '{kind = "change", figure = "hp", %s}'
    changes = effect(f"does = [{does % 'times = 2'}, {does % 'becomes = 5'}, " + does % 'by = 2, per = "CON"' + "]")
    assert figure("hp", 40, always("a", "A", [changes], ()), WORDS, {"CON": 12}.get).whole == (5 + 2 * 12) * 2


def test_a_circumstance_switches_it_on_and_off():
    albino = [effect('only = "daylight"; does = [{kind = "change", figure = "to-hit", by = -2}]')]
    assert [figure("to-hit", 0, always("a", "A", albino, now), WORDS).whole for now in ([], ["daylight"])] == [0, -2]


def test_a_status_counts_once_however_many_cause_it():
    flashes = [started(name, 'lasts = "2 rounds"; does = [{kind = "status", status = "blind"}]') for name in "AB"]
    assert figure("to-hit", 0, flashes, WORDS).added == (("blind", -4),)
    assert not is_helpless(flashes, WORDS)


def test_a_second_dose_never_cuts_the_first_short():
    long, short = (
        started("A", f'lasts = "{it}"; does = [{{kind = "status", status = "sleep"}}]') for it in ("2 days", "1 round")
    )
    assert [each.until for each in with_new([long], short)] == [100 + 2 * DAY]


def test_a_pool_takes_its_own_types_until_it_is_empty():
    screen = started(
        "Screen", 'lasts = "until cured"; does = [{kind = "absorb", points = "2d6", types = ["heat"]}]', 4, 6
    )
    assert soak(7, "cold", [], [screen]).taken == 7
    first = soak(7, "heat", [], [screen])
    second = soak(7, "heat", [], first.in_force)
    assert (first.taken, first.in_force[0].pool, second.taken, second.in_force) == (0, 3, 4, ())


@pytest.mark.parametrize(("percents", "taken"), [([0, 200], 0), ([50, 75], 4), ([200, 200], 18), ([50, 200], 8)])
def test_the_best_resistance_and_the_worst_weakness_count(percents, taken):
    skin = always("a", "A", [Effect(does=tuple(Resist(percent=each) for each in percents))], ())
    assert soak(9, "heat", every(Resist, skin, WORDS), []).taken == taken


@pytest.mark.parametrize(("per", "days"), [("day", 1), ("week", 7)])
def test_uses_come_back_at_midnight(per, days):
    cost = Cost(uses=2, per=per)
    used = with_use(with_use((), "a", cost, 500, WORDS, TableDice()), "a", cost, 900, WORDS, TableDice())
    assert [uses_left(used, "a", cost, now) for now in (days * DAY - 1, days * DAY)] == [0, 2]


def test_a_recharge_runs_past_midnight():
    used = with_use((), "a", Cost(recharge="3 rounds"), DAY - 10, WORDS, TableDice())
    assert [ready_in(used, "a", now) for now in (DAY, DAY + 20)] == [20, 0]


def test_the_sentence_says_all_that_the_data_does():
    ray = effect(
        'when = "used"; on = "target"; attack = "missile"; range = 50; save = {against = "energy", spares = "half"}; '
        'cost = {uses = 1, recharge = "3 rounds"}; does = [{kind = "damage", dice = "4d6", type = "heat"}]'
    )
    assert sentence(ray, WORDS) == (
        "A shot at one target within 50 ft: 4d6 heat damage. A save against energy halves the damage. "
        "Once a day, ready again after 3 rounds."
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('does = [{kind = "change", figure = "LUCK", by = 1}]', "no figure 'LUCK'"),
        ('does = [{kind = "damage", dice = "1d6", type = "sound"}]', "no type of damage 'sound'"),
        ('when = "used"; does = [{kind = "status", status = "sleep"}]', "how long it lasts"),
        ('lasts = "3 moons"; does = []', "no duration"),
        ('on = "area"; does = []', "area's size"),
    ],
)
def test_an_effect_that_could_not_be_played_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        WORDS.check(effect(text))


@pytest.mark.parametrize(("game", "name"), [("phoenix", "Ada"), ("mutant_future", "Bramble")])
def test_a_portrait_cannot_be_typed(request, game, name):
    with pytest.raises(Refusal):
        request.getfixturevalue(game).do("edit", what=name, field="portrait", value="words")
