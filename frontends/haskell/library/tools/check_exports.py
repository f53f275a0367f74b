#!/usr/bin/env python3
"""Compare what hsc's libraries export with the same packages of the installed GHC, and print a Markdown table.

Modules that a package calls internal, and base's GHC.* modules, are left out unless hsc has them.
"""

import argparse
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

PACKAGES = Path(__file__).resolve().parent.parent / "packages"


def output_of(*command: str) -> tuple[str, str]:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.stdout, result.stderr


def package_field(package: str, field: str) -> str:
    return output_of("ghc-pkg", "field", package, field, "--simple-output")[0].strip()


def exposed_modules(package: str) -> list[str]:
    listed = re.sub(r"\S+ from \S+", "", package_field(package, "exposed-modules"))
    return listed.replace(",", " ").split()


def bare(name: str) -> str:
    return re.sub(r"^([A-Z]\w*\.)+(?=.)", "", name)


def spelled(name: str) -> str:
    return name if re.match(r"\w", name) else f"({name})"


def spellings_of(name: str) -> list[str]:
    plain = spelled(name)
    as_type = [] if name[0].isalpha() or name[0] == "_" else [f"type {plain}"]
    return [plain] + as_type + ([f"pattern {plain}"] if name[0].isupper() or name[0] == ":" else [])


def import_items(interface: Path) -> Iterator[tuple[str, list[str]]]:
    """For each exported name, the ways to ask for it in an import list. One of them must work."""
    text = output_of("ghc", "--show-iface", str(interface))[0]
    exports = re.findall(r"^exports:\n((?:  .*\n)*)", text, re.MULTILINE)[0]
    for entry in exports.splitlines():
        head, _, parts = entry.strip().rstrip("}").partition("{")
        parent = spelled(bare(head))
        parent_is_hidden = bool(parts) and head.endswith("|")
        if not parent_is_hidden:
            yield bare(head), spellings_of(bare(head))
        for part in parts.split():
            child = bare(part)
            yield child, spellings_of(child) if parent_is_hidden else [f"{parent} ({spelled(child)})"]


def missing_names(hsc: str, module: str, items: list[tuple[str, list[str]]]) -> list[str]:
    lines = ["{-# LANGUAGE MagicHash, NoStarIsType, PatternSynonyms #-}", "module Probe () where"]
    numbered = []
    for name, spellings in items:
        numbered.append((name, range(len(lines) + 1, len(lines) + 1 + len(spellings))))
        lines += [f"import {module} ({spelling})" for spelling in spellings]
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder) / "Probe.hs"
        probe.write_text("\n".join(lines) + "\n")
        errors = output_of(hsc, "check", str(probe))[1]
    if re.search(r"parse error|--> (?!.*Probe\.hs)", errors):
        raise SystemExit(errors)
    refused = {int(line) for line in re.findall(r"Probe\.hs:(\d+)", errors)}
    return [name for name, attempts in numbered if refused.issuperset(attempts)]


def compare(hsc: str, package: str, verbose: bool) -> str:
    folder = Path(package_field(package, "import-dirs"))
    modules = present = names = found = 0
    for module in exposed_modules(package):
        path = Path(*module.split("."))
        exists = any(PACKAGES.glob(f"*/{path}.hs"))
        if not exists and re.search(r"^GHC\.|Internal", module):
            continue
        items = list(import_items(folder / path.with_suffix(".hi")))
        missing = missing_names(hsc, module, items) if exists else [name for name, _ in items]
        modules, present = modules + 1, present + exists
        names, found = names + len(items), found + len(items) - len(missing)
        if verbose and (missing or not exists):
            print(f"{module}: {' '.join(missing) if exists else 'no such module'}")
    return f"| {package} {package_field(package, 'version')} | {present} of {modules} | {found} of {names} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", default=sorted(path.name for path in PACKAGES.iterdir()))
    parser.add_argument("--hsc", default="hsc")
    parser.add_argument("--verbose", action="store_true", help="also list what is missing")
    options = parser.parse_args()
    installed = [package for package in options.packages if package_field(package, "version")]
    rows = [compare(options.hsc, package, options.verbose) for package in installed]
    print("| Package | Modules | Names |", "| --- | --- | --- |", *rows, sep="\n")


if __name__ == "__main__":
    main()
