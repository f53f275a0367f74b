#!/usr/bin/env python3
"""Time the libraries' common operations under hsc and `ghc -O2`, and print a Markdown table, the worst first.

The status is 1 if the two disagree on a result, or if hsc runs any operation at under half of GHC's speed.
"""

import argparse
import statistics
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
GHC = ["ghc", "-v0", "-O2", "-with-rtsopts=-A4m", "-XBangPatterns", "-XFlexibleContexts", "-XScopedTypeVariables",
       "-XTupleSections", "-XTypeApplications"]


def timings(build: list[str], executable: Path, arguments: list[str]) -> dict[str, tuple[int, str]]:
    """Nanoseconds and the result, for each operation."""
    subprocess.run([*build, f"-i{HERE}", "-o", str(executable)], check=True)
    lines = subprocess.run([executable, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    return {name: (max(1, int(time)), result) for name, time, result in (line.split("\t") for line in lines)}


def main() -> None:
    groups = sorted(path.stem for path in HERE.glob("*.hs") if path.stem != "Timing")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=groups, help=f"of {', '.join(groups)}")
    parser.add_argument("--hsc", default="hsc")
    parser.add_argument("--only", nargs="+", default=[], metavar="WORD", help="only the operations named with these")
    parser.add_argument("--milliseconds", default="300", help="to spend on each operation")
    parser.add_argument("--folder", type=Path, default=HERE.parent.parent / "target" / "libraries", help="for builds")
    options = parser.parse_args()
    rows, differing = [], []
    for group in options.groups:
        source, folder = str(HERE / f"{group}.hs"), options.folder / group
        folder.mkdir(parents=True, exist_ok=True)
        arguments = [options.milliseconds, *options.only]
        theirs = timings([*GHC, source, "-outputdir", str(folder)], folder / "ghc", arguments)
        ours = timings([options.hsc, source], folder / "hsc", arguments)
        rows += [(theirs[name][0] / time, name, time, theirs[name][0]) for name, (time, _) in ours.items()]
        differing += [name for name in theirs if ours[name][1] != theirs[name][1]]
    print("| Operation | hsc, µs | GHC, µs | Speed |\n| --- | --- | --- | --- |")
    for speed, name, time, their_time in sorted(rows):
        print(f"| {name} | {time / 1000:.1f} | {their_time / 1000:.1f} | {speed:.2f}x |")
    speeds = [row[0] for row in rows]
    slow = sum(speed < 0.5 for speed in speeds)
    print(f"\n{len(rows)} operations: geometric mean {statistics.geometric_mean(speeds):.2f}x, {slow} under 0.5x.")
    if differing:
        print(f"Results differ: {'; '.join(differing)}")
    raise SystemExit(1 if slow or differing else 0)


if __name__ == "__main__":
    main()
