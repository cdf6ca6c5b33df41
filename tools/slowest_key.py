"""Presses keys in the largest runs that Boxcars allows, and prints how long the slowest waited."""

import random
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from stopwatch import Window

TARGET_MILLISECONDS = 100
REPAINT = "\f"  # Ctrl-L: its frame is the first that is sure to come after the key
CLEARED = "\033[2J"
NOTICE = "Working..."
SAVING = "Saving..."  # which the next key stops
KEYS = {"↓": "\033OB", "End": "\033OF", "Home": "\033OH", "PgDn": "\033[6~",
        "Esc": "\033[27u",  # spelt out, since its one byte with Ctrl-L behind it would be Alt
        "Enter": "\r", "Space": " ",
        "paste-row": "\033[200~" + "\t".join(["25"] * 199) + "\033[201~",
        "paste-rules": "\033[200~" + "let a = d6\r" * 350 + "a\033[201~"}
EVERY_VIEW = "End Home PgDn ↓ v " * 7

# The command, and the keys to press once it is on the screen.
RUNS = [
    ("odds", f"f {EVERY_VIEW} r Esc"),
    ("odds --rolls 1e12", f"f {EVERY_VIEW} Space o i Esc"),
    ("odds 1000d600 --rolls 0 --view at-least", EVERY_VIEW),
    ("odds 1000d600 --rolls 1e9", f"f {EVERY_VIEW} % % {EVERY_VIEW} r f r Esc"),
    ("odds 1000d100 --rolls 0 --fractions", f"{EVERY_VIEW} s Enter Esc"),
    ("odds d1000*1000+d1000 --rolls 1e12", f"f {EVERY_VIEW} r"),
    ("compare 1000d200 999d200 998d200 d1000*1000+d1000 --rolls 1e9", f"f {EVERY_VIEW} r"),
    ("match --repeats 1e6 --rolls 1000", f"f {EVERY_VIEW} r"),
    ("wait d1000 --until every --fractions", f"% % f {EVERY_VIEW} r"),
    ("race d32 --length 50 --repeats 1e8 --fractions", "f v End v"),
    ("odds risk", "w ↓ End Home PgDn > > < Space Space Enter w Esc"),
    ("odds 990d100 --rolls 0", "> > > < w ↓ Esc"),
    ("wait", "e paste-rules ↓"),
    ("check rolls.txt --dice d800", "7 Enter 8 Enter v ↓ u"),
    ("check class.csv --dice d200", "7 Enter 8 ↓ Home paste-row u v ↓"),
    ("odds d6r1r2r3r4r5 --generator randu --seed 2", "f v"),
]


def write_files() -> None:
    faces = random.Random(1).choices(range(1, 801), k=8000)
    Path("rolls.txt").write_text("".join(f"{face}\n" for face in faces))
    counts = (",".join(str(face % 9 + 20) for face in faces[row:row + 200]) for row in range(100))
    Path("class.csv").write_text(f"# dice: d200\nGroup,{','.join(map(str, range(1, 201)))}\n"
                                 + "".join(f"Table {i},{row}\n" for i, row in enumerate(counts)))


def press(window: Window, key: str) -> tuple[float, float]:
    """Milliseconds until the screen answers, and until it shows what the key did."""
    window.watch(0.05)
    start = time.perf_counter()
    window.type(KEYS.get(key, key) + REPAINT)
    # A paste is shown as it goes in, so any escape sequence is an answer to that.
    more = ["\033"] if key.startswith("paste") else [SAVING, NOTICE, "Stopping..."]
    seen = window.read_until(CLEARED, *more)
    answered = time.perf_counter()
    if seen not in (CLEARED, SAVING):
        window.read_until(CLEARED)
    return 1000 * (answered - start), 1000 * (time.perf_counter() - start)


def measure(boxcars: str) -> None:
    print("\n| run | slowest answer | slowest result |\n|---|---|---|")
    for arguments, keys in RUNS:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            write_files()
            window = Window([boxcars, *arguments.split(), "-i"], 120, 36)
            window.wait_for(" view")
            times = [(*press(window, key), key) for key in keys.split()]
            window.close()
        answer = max(times)[0]
        _, result, key = max(times, key=lambda timed: timed[1])
        print(f"| `{arguments}` | {answer:.0f} ms{', missed' * (answer > TARGET_MILLISECONDS)} "
              f"| {result:.0f} ms, for {key} |", flush=True)
    print(f"| target | {TARGET_MILLISECONDS} ms | |")
