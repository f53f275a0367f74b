#!/usr/bin/env python3
"""Compare hsc's libraries with the same packages of the installed GHC, and print a Markdown table.

A name counts if it can be imported, a signature if hsc's function can be used at GHC's type, and an instance if hsc
solves it from GHC's context. Internal modules and base's GHC.* modules are left out unless hsc has them, and so is
whatever left_out.txt lists.
"""

import argparse
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import ghc_interfaces as ghc
from ghc_interfaces import Entity, spelled

EXTENSIONS = "AllowAmbiguousTypes DataKinds GADTs MagicHash NoImplicitPrelude NoStarIsType PatternSynonyms TypeFamilies"
# GHC never qualifies the names that are imported here.
SUPPORT = [
    "import Data.Coerce (Coercible)", "import Data.Kind", "import Data.Tuple (Solo)",
    "data Holds c where Holds :: c => Holds c",
]


@dataclass(frozen=True)
class Probe:
    """A line of Haskell that is accepted if hsc has what the label names."""
    label: str
    line: str


def refused(hsc: str, probes: list[Probe], preamble: list[str]) -> set[Probe]:
    """Checks again without the lines at fault, since an error of one phase hides those of the next."""
    start = [f"{{-# LANGUAGE {', '.join(EXTENSIONS.split())}, UnboxedTuples #-}}", "module Probe () where", *preamble]
    failed: set[Probe] = set()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "Probe.hs"
        while True:
            left = dict(enumerate((probe for probe in probes if probe not in failed), len(start) + 1))
            file.write_text("\n".join(start + [probe.line for probe in left.values()]) + "\n")
            result = subprocess.run([hsc, "check", "-w", str(file)], capture_output=True, text=True, check=False)
            if result.returncode == 0:
                return failed
            at_fault = left.keys() & set(map(int, re.findall(r"--> .*Probe\.hs:(\d+)", result.stderr)))
            if not at_fault:
                raise SystemExit(result.stderr)
            failed.update(left[line] for line in at_fault)


def name_probe(module: str, entity: Entity) -> Probe:
    is_constructor = entity.name[0].isupper() or entity.name[0] == ":"
    word = "type " if entity.kind in ("type", "class") else "pattern " if is_constructor else ""
    return Probe(f"{module}: {entity.name}", f"import {module} ({word}{spelled(entity.name)})")


class Comparison:
    def __init__(self, hsc: str, packages: list[str]) -> None:
        self.hsc, self.left_out = hsc, ghc.listed_in("left_out.txt")
        self.modules = {
            package: [it for it in ghc.modules_of(package) if self.is_wanted(it)] for package in packages
        }
        self.exports = ghc.exports([module for own in self.modules.values() for module in own])
        self.instances = sorted(ghc.instances(self.exports))
        bundled = [(module, it) for module, own in self.exports.items() if ghc.is_bundled(module) for it in own]
        absent = refused(hsc, [name_probe(*it) for it in bundled], [])
        self.present = {it for it in bundled if name_probe(*it) not in absent}
        self.type_homes = ghc.type_homes(it for it in bundled if it in self.present)

    def is_wanted(self, module: str) -> bool:
        is_internal = re.search(r"^GHC\.|Internal", module) or self.left_out.match(f"{module}: *")
        return ghc.is_bundled(module) or not is_internal

    def signature_probes(self, names: list[tuple[str, Entity]]) -> list[Probe]:
        values = [(module, it) for module, it in names if it.kind == "value"]
        typed = [(module, it, ghc.by_public_modules(it.signature, self.type_homes)) for module, it in values]
        return [
            Probe(f"{module}: {it.name} :: {bare(it.signature)}", f"s{n} :: {type_}; s{n} = {spelled(it.name, module)}")
            for n, (module, it, type_) in enumerate(typed) if type_ and (module, it) in self.present
        ]

    def instance_probes(self, package: str) -> list[Probe]:
        homes = ghc.modules_of(package) + ghc.modules_of(package, "hidden-modules")
        homes += ghc.modules_of("ghc-prim") + ghc.modules_of("ghc-bignum") if package == "base" else []
        probes = []
        for n, head in enumerate(head for home, head in self.instances if home in homes):
            if public := ghc.by_public_modules(head, self.type_homes):
                context, arrow, instance = public.rpartition(" => ")
                line = f"i{n} :: {context}{arrow}Holds ({instance}); i{n} = Holds"
                probes.append(Probe(f"{package}: instance {bare(head)}", line))
        return probes

    def row(self, package: str, verbose: bool) -> str:
        modules = self.modules[package]
        names = [(module, it) for module in modules for it in self.exports[module]]
        groups = [[name_probe(*it) for it in names], self.signature_probes(names), self.instance_probes(package)]
        groups = [[probe for probe in group if not self.left_out.match(probe.label)] for group in groups]
        imports = sorted({*filter(ghc.is_bundled, modules), *self.type_homes.values()})
        missing = {name_probe(*it) for it in names if it not in self.present}
        missing |= refused(self.hsc, groups[1] + groups[2], [*(f"import qualified {it}" for it in imports), *SUPPORT])
        if verbose:
            print(*(probe.label for group in groups for probe in group if probe in missing), sep="\n")

        def counted(title: str, of_ghc: bool) -> str:
            found = [[ghc.is_bundled(it) for it in modules if it.startswith("GHC.") == of_ghc]]
            found += [[it not in missing for it in group if it.label.startswith("GHC.") == of_ghc] for group in groups]
            return f"| {title} | {' | '.join(f'{sum(it)} of {len(it)}' if it else '' for it in found)} |"

        public = counted(f"{package} {ghc.package_field(package, 'version')}", False)
        return f"{public}\n{counted('its `GHC.*` modules', True)}" if package == "base" else public


def bare(text: str) -> str:
    return ghc.QUALIFIED.sub(r"\2", text)


def main() -> None:
    installed = [path.name for path in sorted(ghc.PACKAGES.iterdir()) if ghc.package_field(path.name, "version")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", default=installed)
    parser.add_argument("--hsc", default="hsc")
    parser.add_argument("--verbose", action="store_true", help="also list what is missing")
    options = parser.parse_args()
    comparison = Comparison(options.hsc, installed)
    rows = [comparison.row(package, options.verbose) for package in options.packages]
    print("| Package | Modules | Names | Signatures | Instances |", "| --- | --- | --- | --- | --- |", *rows, sep="\n")


if __name__ == "__main__":
    main()
