"""Times Boxcars beside the alternatives, taking turns, and prints the medians as Markdown."""

import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Callable

from stopwatch import Window, peak_mebibytes, seconds

ROUNDS = 5
BOXCARS, RAND_LOOP = sys.argv[1:3]
Measure = Callable[[], float]


def race(work: str, against: str, unit: str, ours: Measure, theirs: Measure, target: float) -> None:
    """A rate is better higher and anything else lower; the lead is above 1 when we are better."""
    results = [(ours(), theirs()) for _ in range(ROUNDS)]
    mine, other = (statistics.median(column) for column in zip(*results))
    lead = mine / other if unit == "M/s" else other / mine
    print(f"| {work} | {against} | {mine:.4g} {unit} | {other:.4g} {unit} | {lead:.2f}× "
          f"| {target:g}×{'' if lead >= target else ', missed'} |", flush=True)


def odds(dice: str, rolls: float, threads: int = 1) -> list[str]:
    return [BOXCARS, "odds", dice, "--rolls", f"{rolls:.0f}", "--threads", str(threads)]


def rate(job: str, rolls: float, threads: int = 1) -> float:
    match = [BOXCARS, "match", "--repeats", "1e6", "--rolls", f"{rolls / 1e6:.0f}",
             "--threads", str(threads)]
    return rolls / 1e6 / seconds(match if job == "match" else odds(job, rolls, threads))


def numpy_rate(job: str) -> float:
    peer = Path(__file__).with_name("numpy_peer.py")
    return float(subprocess.check_output([sys.executable, str(peer), job, "100000000"])) / 1e6


def rate_on_screen(rolls: float) -> float:
    window = Window([*odds("2d6", rolls, 2), "-i"])
    start = window.wait_for("quit")
    window.type("f")
    elapsed = window.wait_for("again") - start
    window.close()
    return rolls / 1e6 / elapsed


def first_frame(command: list[str], text: str) -> float:
    window = Window(command)
    elapsed = window.wait_for(text)
    window.close()
    return elapsed * 1000


def memory_on_screen(command: list[str], keys: str) -> float:
    window = Window(command)
    window.watch(1)
    window.type(keys)
    window.watch(1)
    peak = window.status("VmHWM")
    window.close()
    return peak / 1024


def wake_ups(keys: str) -> int:
    window = Window([BOXCARS, "odds", "-i"])
    window.wait_for("quit")
    window.type(keys)
    window.watch(1)
    before = window.status("voluntary_ctxt_switches")
    window.watch(5)
    count = window.status("voluntary_ctxt_switches") - before
    window.close()
    return count


def race_calculators() -> None:
    for dice, peer, target in (("100d100", "100#d100", 10), ("1000d6", "1000#d6", 5),
                               ("50d100kh25", "1000#d6", 1)):
        race(f"exact `{dice}`", f"dicelab `{peer}`", "s", partial(seconds, odds(dice, 0)),
             partial(seconds, ["dicelab", "-c"], f"sum({peer})\n"), target)


def race_rollers() -> None:
    for job, target in (("2d6", 4), ("2d100", 3), ("4d6kh3", 2), ("10d6", 2), ("match", 2)):
        race(f"`{job}`, one thread", "NumPy", "M/s", partial(rate, job, 1e9),
             partial(numpy_rate, job), target)
    race("`2d6`, one thread", "NumPy, two rolls a draw", "M/s", partial(rate, "2d6", 1e9),
         partial(numpy_rate, "2d6-doubled"), 4)
    race("`2d6`, one thread", "`rand() % 6`", "M/s", partial(rate, "2d6", 1e9),
         lambda: 30 / seconds([RAND_LOOP, "30000000"]), 10)
    for job in ("2d6", "match"):
        race(f"`{job}`, two threads", "one thread", "M/s", partial(rate, job, 3e9, 2),
             partial(rate, job, 3e9), 1.7)


def race_screens() -> None:
    race("`f` on screen, 10^10 rolls", "printed", "M/s", partial(rate_on_screen, 1e10),
         partial(rate, "2d6", 1e10, 2), 0.9)
    race("start to first frame", "htop", "ms", partial(first_frame, [BOXCARS], "your name"),
         partial(first_frame, ["htop"], "Quit"), 4)
    race("memory in a default run", "htop", "MiB",
         partial(memory_on_screen, [BOXCARS, "odds", "-i"], "f"),
         partial(memory_on_screen, ["htop"], ""), 0.5)


def measure_alone() -> None:
    print("\n| measure | result |\n|---|---|")
    slowest = statistics.median(seconds(odds("100d100kh50", 0)) for _ in range(ROUNDS))
    print(f"| exact `100d100kh50` | {slowest:.2f} s |")
    print(f"| exact `1000d100` | {seconds(odds('1000d100', 0)):.2f} s, "
          f"{peak_mebibytes(odds('1000d100', 0)):.0f} MiB |")
    for power in (6, 10):
        print(f"| memory, 10^{power} rolls | {peak_mebibytes(odds('2d6', 10**power, 2)):.1f} MiB |")
    for millions in (1, 10):
        with tempfile.NamedTemporaryFile("w") as rolls:
            rolls.write("3\n1\n4\n5\n" * (millions * 250_000))
            rolls.flush()
            command = [BOXCARS, "check", rolls.name, "--dice", "d6"]
            print(f"| check, {millions} million rolls | {seconds(command):.2f} s, "
                  f"{peak_mebibytes(command):.1f} MiB |")
    print(f"| wake-ups in 5 s, paused and finished | {wake_ups(' ')} and {wake_ups('f')} |")


if __name__ == "__main__":
    print("| work | against | Boxcars | the other | lead | target |\n|---|---|---|---|---|---|")
    race_calculators()
    race_rollers()
    race_screens()
    measure_alone()
