"""Fuzzes each parser with atheris. Anything but a Refusal is a find, and so is a slow or a greedy input.

python -m trials.fuzz [--seconds 300] [PARSER…]
python -m trials.fuzz --quick [PARSER…]    the same few inputs on every run, without atheris
python -m trials.fuzz --replay FIND
"""

import os
import pkgutil
import sys
import tempfile
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, suppress
from hashlib import blake2s
from importlib import import_module
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trials.parsers.cases import Case

MOST_SECONDS = 10
"""Of instrumented code, which runs several times slower."""
MOST_BYTES = 300_000
QUICK_INPUTS = 40
# What draws and plays, and reads nothing. Watching it would only slow each input down.
_UNWATCHED = ("plans", "fields", "drawing", "autoplay", "forecast", "forecasts", "paper", "printing", "cli")


class Trial:
    """One parser. An input is the name of a case, a newline, and what that case reads."""

    def __init__(self, name: str, cases: "Iterable[Case]", kept_in: Path) -> None:
        from trials.finds import Finds

        self.name, self.kept_in = name, kept_in
        self.cases = {case.name.encode(): case for case in cases}
        self.finds, self.tried, self.accepted = Finds(MOST_SECONDS), 0, Counter[bytes]()

    def open_each(self) -> list[bytes]:
        """For each case, the first seed that it accepts. The others come up among the mutations."""
        opened = []
        for name, case in self.cases.items():
            for whole in (b"%b\n%b" % (name, seed) for seed in case.seeds):
                self.attempt(whole)
                if self.accepted[name]:
                    opened.append(whole)
                    break
        return opened

    def attempt(self, whole: bytes) -> None:
        name, _, data = whole.partition(b"\n")
        if name in self.cases:
            self.tried += 1
            with self.finds.watching(lambda: self._kept(whole)):
                self.cases[name].read(data)
                self.accepted[name] += 1

    def mutated(self, whole: bytes, random: Random, blindly: Callable[[bytes], bytes]) -> bytes:
        name, _, data = whole.partition(b"\n")
        if name not in self.cases or random.random() < 0.3:
            name = random.choice(list(self.cases))
            data = random.choice(self.cases[name].seeds)
        if random.random() < 0.8:
            # What is no longer well formed can only be changed blindly.
            with suppress(Exception):
                return b"%b\n%b" % (name, self.cases[name].mutate(data, random)[: MOST_BYTES - 100])
        return b"%b\n%b" % (name, blindly(data[: MOST_BYTES - 200]))

    def end(self, remark: str = "") -> None:
        """A case that refuses even its seeds has never got past the door."""
        shut = [name.decode() for name in self.cases if not self.accepted[name]]
        print(f"{self.name}: {self.tried:,} inputs, {self.accepted.total():,} accepted{remark};", end=" ")
        print(f"{len(self.finds.places)} finds." + f" Nothing was accepted by: {', '.join(shut)}." * bool(shut))
        sys.stdout.flush()
        os._exit(bool(self.finds.places or shut))

    def _kept(self, whole: bytes) -> str:
        path = self.kept_in / f"{self.name}.{blake2s(whole, digest_size=4).hexdigest()}"
        path.write_bytes(whole)
        return f"{path}: {whole[:200]!r}"


def guided(trial: Trial, seconds: int) -> None:
    import atheris

    corpus, seeds = Path(tempfile.mkdtemp()), trial.open_each()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    end = float("inf")

    def attempt(whole: bytes) -> None:
        trial.attempt(whole)
        if time.process_time() > end:
            # libFuzzer keeps an input only if it reaches new code.
            trial.end(f", {len(list(corpus.iterdir())) - len(seeds):,} reached new code in {seconds} s")

    def mutated(whole: bytes, most: int, seed: int) -> bytes:
        nonlocal end
        end = min(end, time.process_time() + seconds)
        return trial.mutated(whole, Random(seed), lambda data: atheris.Mutate(data, len(data) + 100))[:most]

    # A crash or a hang inside a library ends the process, and libFuzzer keeps the input.
    options = [f"-max_len={MOST_BYTES}", "-len_control=0", "-verbosity=0", "-report_slow_units=600", "-timeout=600"]
    options += ["-rss_limit_mb=0", f"-artifact_prefix={trial.kept_in / trial.name}."]
    atheris.Setup([trial.name, str(corpus), *options], attempt, custom_mutator=mutated)
    atheris.Fuzz()


def quick(trial: Trial) -> None:
    random = Random(trial.name)
    trial.open_each()
    for _ in range(QUICK_INPUTS):
        trial.attempt(trial.mutated(b"", random, lambda data: data[: random.randrange(len(data) + 1)]))
    trial.end()


def import_watched() -> None:
    """Much is imported only when it is first used, which would be too late."""
    import atheris

    names = ["scrounge"]
    for name in names:
        folder = Path(__file__).parents[1].joinpath("src", *name.split("."))
        names += [f"{name}.{each.name}" for each in pkgutil.iter_modules([str(folder)]) if each.name != "__main__"]
    unwatched = [name for name in names if set(name.split(".")) & set(_UNWATCHED)]
    # It names each module as it goes.
    with redirect_stderr(StringIO()), atheris.instrument_imports(include=["scrounge"], exclude=unwatched):
        for name in names:
            import_module(name)


def main() -> int:
    options = ArgumentParser("fuzz", description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    options.add_argument("parsers", nargs="*")
    options.add_argument("--seconds", type=int, default=300, help="of the processor's time, for each parser")
    options.add_argument("--quick", action="store_true")
    options.add_argument("--replay", type=Path, metavar="FIND")
    options.add_argument("--finds", type=Path, default=Path(tempfile.gettempdir(), "scrounge-finds"), metavar="FOLDER")
    given = options.parse_args()
    if not (given.quick or given.replay):
        import_watched()

    from tests.monkey import fixed_luck
    from trials.parsers import PARSERS
    from trials.parsers.cases import GAMES, demo

    if given.replay:
        name, _, data = given.replay.read_bytes().partition(b"\n")
        with fixed_luck(0):
            next(it for it in PARSERS[given.replay.name.partition(".")[0]]() if it.name == name.decode()).read(data)
        return 0
    if unknown := set(given.parsers) - set(PARSERS):
        options.error(f"{', '.join(unknown)} is not among the parsers: {', '.join(PARSERS)}")

    def run(name: str, scratch: str) -> None:
        tempfile.tempdir = os.environ["SCROUNGE_HOME"] = scratch
        trial = Trial(name, PARSERS[name](), given.finds)
        quick(trial) if given.quick else guided(trial, given.seconds)

    given.finds.mkdir(parents=True, exist_ok=True)
    failed = []
    with fixed_luck(0):
        for title in GAMES:
            demo(title)
        for name in given.parsers or PARSERS:
            # In a process of its own, since libFuzzer never returns.
            with tempfile.TemporaryDirectory() as scratch:
                process = get_context("fork").Process(target=run, args=(name, scratch))
                process.start()
                process.join()
            failed += [name] * bool(process.exitcode)
    print(f"Parsers that failed: {', '.join(failed) or 'none'}.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
