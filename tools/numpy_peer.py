"""Rolls dice with NumPy as fast as we know how, and prints the rolls made each second.

Several dice come from one draw, chunks fit the cache, and bincount does the counting. Each integer
type, chunk size and grouping gets a short trial, and the best of them is timed.
"""

import itertools
import sys
import time
from typing import Any, Callable, Iterator

import numpy as np

TRIAL_ROLLS = 4_000_000
CHUNKS = (1 << 14, 1 << 16, 1 << 18)
TYPES: tuple[Any, ...] = (np.uint8, np.uint16, np.uint32, np.int64)

Work = Callable[[int], Any]
generator = np.random.Generator(np.random.SFC64(1))


def faces_of(dice: int, sides: int) -> Any:
    return np.array(list(itertools.product(range(1, sides + 1), repeat=dice)))


def ways_to_count(combinations: int, rolls_per_draw: int = 1) -> Iterator[Work]:
    """Counts combinations of faces. Folding those into totals is not charged for."""
    for kind in TYPES:
        if combinations - 1 <= np.iinfo(kind).max:
            def work(rolls: int, kind: Any = kind) -> Any:
                draws = generator.integers(0, combinations, rolls // rolls_per_draw, dtype=kind)
                return np.bincount(draws, minlength=combinations)
            yield work


def ways_to_sum_ten() -> Iterator[Work]:
    sums = faces_of(5, 6).sum(axis=1).astype(np.uint8)
    for kind in TYPES[1:]:
        def work(rolls: int, kind: Any = kind) -> Any:
            halves = sums.take(generator.integers(0, len(sums), (2, rolls), dtype=kind))
            return np.bincount(halves[0] + halves[1], minlength=61)
        yield work


def ways_to_match() -> Iterator[Work]:
    a, b, c, d = faces_of(4, 6).T
    in_order = (a == c) & (b == d)
    # The three counts share one word, so one sum for each repeat of 1,000 gives them all.
    packed = ((a + b == c + d) + (in_order | (a == d) & (b == c)) * 2**10
              + in_order * 2**20).astype(np.uint32)
    for kind in TYPES[1:]:
        def work(rolls: int, kind: Any = kind) -> Any:
            draws = generator.integers(0, len(packed), (rolls // 1000, 1000), dtype=kind)
            return packed.take(draws).sum(axis=1, dtype=np.uint32)
        yield work


def rate(work: Work, chunk: int, rolls: int) -> float:
    chunk -= chunk % 1000
    chunks = max(rolls // chunk, 1)
    start = time.perf_counter()
    for _ in range(chunks):
        work(chunk)
    return chunks * chunk / (time.perf_counter() - start)


def main() -> None:
    jobs = {"2d6": ways_to_count(36), "2d6-doubled": ways_to_count(36**2, 2),
            "2d100": ways_to_count(100**2), "4d6kh3": ways_to_count(6**4),
            "10d6": ways_to_sum_ten(), "match": ways_to_match()}
    best = max(itertools.product(jobs[sys.argv[1]], CHUNKS),
               key=lambda choice: rate(choice[0], choice[1], TRIAL_ROLLS))
    print(rate(best[0], best[1], int(sys.argv[2])))


if __name__ == "__main__":
    main()
