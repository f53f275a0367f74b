#!/usr/bin/env python3
"""Call the pure functions of the bundled packages on seeded arguments, under GHC and hsc, and report what differs.

A function is called if the modules in tests/cases/libraries/generated-calls can draw its arguments and describe its
result, unless uncalled.txt lists it. The status is 1 if any outcome differs.
"""

import argparse
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path

import ghc_interfaces as ghc
from calls import Call, calls_of, probe, program

SAMPLE = Path(__file__).resolve().parents[4] / "tests/cases/libraries/generated-calls"
GHC = ["ghc", "-v0", "-w", "-O0", f"-i{SAMPLE}"]
PATIENCE = int(os.environ.get("PATIENCE", 600))
SAMPLE_SIZE, SAMPLE_ARGUMENTS = 8, ["1", "30"]
PACKED, MONADS = ["Calls.Packed ()"], ["Calls.Monads"]
OTHERS = ["Calls.Others ()", "Data.Time (Day, LocalTime, TimeOfDay, UTCTime, ZonedTime)", "System.Random (StdGen)"]

# Each group is one program: what it imports, and the modules whose functions it calls.
GROUPS: dict[str, tuple[list[str], str]] = {
    "base": ([], "Prelude Numeric Control.Monad Control.DeepSeq Data.{Array,Bits,Char,Complex,Either,Fixed,Foldable,Ix,"
                 "List,List.NonEmpty,Maybe,Ratio,Traversable,Word}"),
    "containers": (["Calls.Containers ()"], "Data.{Map.Lazy,Map.Strict,IntMap.Lazy,IntMap.Strict,Set,IntSet,Sequence,"
                                            "Tree,Graph,Containers.ListUtils}"),
    "bytestring": (PACKED, "Data.ByteString{,.Char8,.Lazy,.Lazy.Char8,.Short,.Builder}"),
    "text": (PACKED, "Data.Text{,.Encoding,.Read,.Lazy,.Lazy.Encoding,.Lazy.Builder,.Lazy.Builder.Int}"),
    "vector": (PACKED, "Data.Vector{,.Unboxed}"),
    "monads": (MONADS, "Control.Monad.Trans.{Accum,Cont,Except,Maybe,Reader,RWS.Lazy,RWS.Strict,State.Lazy,"
                       "State.Strict,Writer.Lazy,Writer.Strict} Control.Monad.{Error,Reader,State,Writer}.Class "
                       "Text.Parsec.{Char,Combinator,Prim}"),
    "others": (OTHERS, "Data.List.Split Text.PrettyPrint System.{Random,FilePath.Posix,FilePath.Windows} "
                       "Data.Time.{Calendar,Calendar.Easter,Calendar.Julian,Calendar.MonthDay,Calendar.OrdinalDate,"
                       "Calendar.WeekDate,Clock,Clock.POSIX,LocalTime,Format.ISO8601}"),
}


def modules_in(group: str) -> list[str]:
    patterns = (re.split(r"[{}]", word) for word in GROUPS[group][1].split())
    return [parts[0] + middle + parts[-1] if len(parts) > 1 else middle
            for parts in patterns for middle in parts[len(parts) // 2].split(",")]


def drawable(calls: list[Call], imports: list[str], folder: Path) -> list[Call]:
    """Leaves out the calls that lack an instance."""
    source, lines = folder / "Probe.hs", probe(calls, imports)
    source.write_text("\n".join(lines) + "\n")
    result = subprocess.run([*GHC, "-fno-code", str(source)], stderr=subprocess.PIPE, text=True, check=False)
    at_fault = set(map(int, re.findall(r"Probe\.hs:(\d+)", result.stderr)))
    kept = [call for line, call in enumerate(calls, len(lines) - len(calls) + 1) if line not in at_fault]
    if result.returncode != 0 and kept == calls:
        raise SystemExit(result.stderr)
    return kept if "No instance" in result.stderr or kept == calls else drawable(kept, imports, folder)


def build_with_ghc(calls: list[Call], imports: list[str], folder: Path) -> None:
    source, text = folder / "Main.hs", "\n".join(program(calls, imports)) + "\n"
    if not source.exists() or source.read_text() != text:
        source.write_text(text)
    subprocess.run([*GHC, "-outputdir", str(folder / "objects"), str(source), "-o", str(folder / "ghc")], check=True)


def output_of(command: list[str]) -> str:
    try:
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=PATIENCE).stdout
    except subprocess.TimeoutExpired as expired:
        raise SystemExit(f"{command[0]} did not end, after {(expired.stdout or b'').splitlines()[-1:]}") from expired


def differences(folder: Path, options: argparse.Namespace) -> int:
    """Prints the shortest trial that differs, for each function that has one."""
    program_options = [f"-O{options.level}", "-w", f"-i{SAMPLE}", str(folder / "Main.hs")]
    under_hsc = [options.hsc, "run", *program_options, "--"]
    if options.compiled:
        under_hsc = [str(folder / "hsc")]
        subprocess.run([options.hsc, *program_options, "-o", *under_hsc], check=True)
    arguments = [str(options.seed), str(options.trials), "each"]
    pairs = zip(*(output_of(it + arguments).splitlines() for it in ([str(folder / "ghc")], under_hsc)), strict=True)
    differing = sorted((pair for pair in pairs if pair[0] != pair[1]), key=lambda pair: -len(pair[0] + pair[1]))
    shortest = {theirs.partition("\t")[0]: (theirs, ours) for theirs, ours in differing}
    for label, outcomes in sorted(shortest.items()):
        print("{}\n  GHC: {}\n  hsc: {}".format(label, *(it.partition("\t")[2] for it in outcomes)))
    return len(shortest)


def record_sample(calls: dict[str, list[Call]], folder: Path) -> None:
    chosen = [call for own in calls.values() for call in random.Random(1).sample(own, SAMPLE_SIZE)]
    build_with_ghc(chosen, sorted({it for group in calls for it in GROUPS[group][0]}), folder)
    (SAMPLE / "Main.hs").write_text((folder / "Main.hs").read_text())
    SAMPLE.with_suffix(".args").write_text(" ".join(SAMPLE_ARGUMENTS) + "\n")
    SAMPLE.with_suffix(".stdout").write_text(output_of([str(folder / "ghc"), *SAMPLE_ARGUMENTS]))


def all_calls(groups: list[str]) -> dict[str, list[Call]]:
    homes = "Data.Functor.Identity Data.Int Data.Text.Encoding.Error Text.Parsec Text.PrettyPrint.HughesPJ".split()
    exports = ghc.exports([module for group in GROUPS for module in modules_in(group)] + homes)
    type_homes = ghc.type_homes((module, it) for module, own in reversed(exports.items()) for it in own)
    uncalled = ghc.listed_in("uncalled.txt", "left_out.txt")
    return {
        group: [call for module in modules_in(group) for call in calls_of(module, exports[module], type_homes)
                if not uncalled.match(call.label) and not uncalled.match(call.label.partition(" @")[0])]
        for group in groups
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(GROUPS), help=f"of {', '.join(GROUPS)}")
    parser.add_argument("--hsc", default="hsc")
    parser.add_argument("-O", dest="level", default="0", help="hsc's level of optimisation")
    parser.add_argument("--compiled", action="store_true", help="builds executables instead of using `hsc run`")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--trials", type=int, default=100, help="for each function")
    parser.add_argument("--record", action="store_true", help="only write the test suite's sample, with GHC's output")
    parser.add_argument("--folder", type=Path, help="keeps the programs here")
    options = parser.parse_args()
    calls, differing = all_calls(options.groups), 0
    with tempfile.TemporaryDirectory() as temporary:
        for group, own in calls.items():
            folder = (options.folder or Path(temporary)) / group
            folder.mkdir(parents=True, exist_ok=True)
            calls[group] = drawable(own, GROUPS[group][0], folder)
            if not options.record:
                build_with_ghc(calls[group], GROUPS[group][0], folder)
                differing += (count := differences(folder, options))
                print(f"{group}: {len(calls[group])} functions called, {count} differ", flush=True)
        if options.record:
            record_sample(calls, Path(temporary))
    raise SystemExit(1 if differing else 0)


if __name__ == "__main__":
    main()
