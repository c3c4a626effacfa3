"""The simulator's other processes. Those of `multiprocessing` would each run the caller's script again."""

import pickle
import sys
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from itertools import islice
from queue import SimpleQueue

from scrounge.errors import Refusal
from scrounge.forecast.batches import play_batches
from scrounge.forecast.results import Score
from scrounge.forecast.simulation import Contest
from scrounge.subprocesses import Child, child

MOST_WORKERS = 64


def play_in_processes(contest: Contest, seed: int, turns: Iterator[range], workers: int) -> Iterator[Score]:
    """Only two turns a worker are handed out at a time, which keeps memory flat and cancelling quick."""
    workers = min(workers, MOST_WORKERS)
    idle: SimpleQueue[tuple[Child, bytes]] = SimpleQueue()
    """Each with what it has yet to be told."""

    def play(turn: range) -> Score:
        worker, opening = idle.get()
        try:
            return _exchange(worker, opening + pickle.dumps(turn))
        finally:
            idle.put((worker, b""))

    # The processes are ended first, which frees the threads that wait for them.
    with ThreadPoolExecutor(workers) as threads, ExitStack() as processes:
        opening = pickle.dumps((contest, seed))
        for _ in range(workers):
            idle.put((processes.enter_context(child(__name__)), opening))
        playing: set[Future[Score]] = set()
        while playing := playing | {threads.submit(play, it) for it in islice(turns, 2 * workers - len(playing))}:
            # On Windows, Ctrl-C does not interrupt a wait.
            played, playing = wait(playing, timeout=0.2, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in played)


def _exchange(worker: Child, message: bytes) -> Score:
    try:
        worker.input.write(message)
        worker.input.flush()
        answer: Score | Exception = pickle.load(worker.output)
    except (OSError, EOFError, pickle.UnpicklingError) as error:
        raise Refusal("One of the simulator's processes was stopped. Try again, or with one worker.") from error
    if isinstance(answer, Exception):
        raise answer
    return answer


def _work() -> None:
    """Its input ends when its parent does, however that comes about."""
    orders, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    contest, seed = pickle.load(orders)
    with suppress(EOFError):
        while turn := pickle.load(orders):
            try:
                answers.write(pickle.dumps(play_batches(contest, seed, turn)))
            except Exception as error:
                answers.write(pickle.dumps(error))
            answers.flush()


if __name__ == "__main__":
    _work()
