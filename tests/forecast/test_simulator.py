import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from scrounge.errors import Refusal
from scrounge.forecast import simulator
from scrounge.forecast.balance import even_fight
from scrounge.forecast.results import Share
from scrounge.forecast.simulator import simulate
from tests.forecast.contests import Crash, Duel, Homesick, Siege


@pytest.fixture
def eager_pool(monkeypatch):
    monkeypatch.setattr(simulator, "_WORTH_A_POOL", 0)
    monkeypatch.setattr(simulator, "_TURN", 0.001)


def test_a_forecast_agrees_with_the_known_odds():
    forecast = simulate(Duel(), 12_345, seed=1, workers=1)
    shares = [*forecast.wins.values(), forecast.mutual_kills, forecast.draws]
    assert sum(share.times for share in shares) == forecast.fights == 12_345
    assert [share.share for share in shares] == pytest.approx([1 / 2, 1 / 6, 1 / 6, 1 / 6], abs=0.015)
    assert {(fate.side, fate.name): fate.dies.share for fate in forecast.fates} == pytest.approx(
        {("Party", "Ada"): 1 / 3, ("Party", "Rook"): 0, ("Pack", "Hound"): 2 / 3}, abs=0.015
    )
    assert forecast.mean_length == pytest.approx(3.5, abs=0.05)
    assert forecast.tallies == {"shots": pytest.approx(2 * forecast.mean_length)}
    assert not forecast.cancelled


def test_a_seed_gives_the_same_forecast_on_any_number_of_cores(eager_pool):
    duel = Duel(home=os.getpid())
    alone, shared = (simulate(duel, 5_010, seed=4, workers=workers) for workers in (1, 3))
    assert alone.tallies.pop("away") == 0 < shared.tallies.pop("away")
    assert alone == shared
    assert simulate(duel, 5_010, seed=5, workers=1).wins != alone.wins


def test_a_forecast_tells_the_seed_that_repeats_it():
    first = simulate(Duel(), 100)
    assert simulate(Duel(), 100, first.seed) == first


def test_a_small_job_starts_no_process():
    assert simulate(Duel(home=os.getpid()), 20, workers=8).tallies["away"] == 0


def test_progress_rises_to_the_whole():
    told = []
    simulate(Duel(), 500, progress=lambda *figures: told.append(figures))
    assert told == sorted(set(told))
    assert told[0] < told[-1] == (500, 500)


def test_cancelling_reports_the_fights_so_far_and_leaves_no_process(eager_pool, monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *args, **more: started.append(start(*args, **more)) or started[-1])
    forecast = simulate(Duel(), 10_000_000, workers=2, cancel=lambda: bool(started))
    assert forecast.cancelled
    assert 0 < sum(forecast.lengths.values()) == forecast.fights < 10_000_000
    assert [worker.returncode is not None for worker in started] == [True, True]


UNGUARDED = """
import os
from scrounge.forecast import simulator
from tests.forecast.contests import Duel
print("begun")
simulator._WORTH_A_POOL = 0
forecast = simulator.simulate(Duel(home=os.getpid()), 100_000, workers=2)
print(forecast.fights, forecast.tallies["away"] > 0)
"""


def test_a_script_needs_no_guard_and_is_run_once(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"import sys; sys.path.append({str(Path(__file__).parents[2])!r}){UNGUARDED}", encoding="utf-8")
    done = subprocess.run([sys.executable, script], capture_output=True, check=True, timeout=600)
    assert done.stdout.split() == [b"begun", b"100000", b"True"]


def test_a_workers_refusal_reaches_the_caller_and_its_printing_does_no_harm(eager_pool):
    with pytest.raises(Refusal, match="Not away from home") as refusal:
        simulate(Homesick(home=os.getpid()), 1_000_000, workers=2)
    assert refusal.value.field == "home"


def test_a_worker_that_dies_is_reported(eager_pool):
    with pytest.raises(Refusal, match="was stopped"):
        simulate(Crash(home=os.getpid()), 1_000_000, workers=2)


@pytest.mark.parametrize("asked", [{"fights": 0}, {"fights": 10_000_001}, {"workers": 0}])
def test_a_number_out_of_range_is_refused(asked):
    with pytest.raises(Refusal) as refusal:
        simulate(Duel(), **asked)
    assert refusal.value.field in asked


def test_the_interval_is_wilsons():
    # With no successes the upper bound is z² / (n + z²).
    assert Share(0, 100).interval == pytest.approx((0, 3.8416 / 103.8416))
    assert str(Share(50, 100)) == "50.0% (40.4% to 59.6%)"


@pytest.mark.parametrize(("each", "even"), [(10, 5), (7, 7), (16, 3), (90, 1), (0, 100)])
def test_the_search_finds_how_many_foes_make_an_even_fight(each, even):
    balance = even_fight(partial(Siege, each), fights=5000, seed=1)
    assert (balance.foes, balance.cancelled) == (even, False)
    assert len(balance.tried) <= 8


def test_a_cancelled_search_says_so():
    balance = even_fight(partial(Siege, 10), cancel=lambda: True)
    assert (list(balance.tried), balance.cancelled) == ([1], True)
