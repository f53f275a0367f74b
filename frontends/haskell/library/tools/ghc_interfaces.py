"""What the installed GHC says of its packages: their modules, names, signatures and instances."""

import fnmatch
import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

PACKAGES = Path(__file__).resolve().parent.parent / "packages"

OPERATOR = r"[-!#$%&*+./<=>?@\\^|~:]+"
QUALIFIED = re.compile(rf"((?:[A-Z]\w*\.)+)([A-Za-z_][\w']*#*|{OPERATOR})")


@dataclass(frozen=True)
class Entity:
    """An exported name. All names in `signature` are qualified by the modules that define them."""
    kind: str  # "value", "pattern", "type" or "class"
    home: str
    name: str
    signature: str

    @property
    def original(self) -> str:
        return f"{self.home}.{self.name}"


def spelled(name: str, qualifier: str = "") -> str:
    whole = f"{qualifier}.{name}" if qualifier else name
    return whole if re.match(r"\w", name) else f"({whole})"


def package_field(package: str, field: str) -> str:
    command = ["ghc-pkg", "field", package, field, "--simple-output"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def modules_of(package: str, field: str = "exposed-modules") -> list[str]:
    return re.sub(r"\S+ from \S+", "", package_field(package, field)).replace(",", " ").split()


def is_bundled(module: str) -> bool:
    return any(PACKAGES.glob(f"*/{module.replace('.', '/')}.hs"))


def ask(commands: Iterable[str]) -> list[str]:
    """GHCi's answer to each command, with one declaration to a line."""
    script = "".join(f"{command}\n:! echo @@\n" for command in commands)
    ghci = ["ghc", "--interactive", "-v0", "-w", "-ignore-dot-ghci", "-dppr-cols9999"]
    ghci += ["-XNoImplicitPrelude", "-XNoStarIsType"]
    text = subprocess.run(ghci, input=script, stdout=subprocess.PIPE, text=True, check=True).stdout
    without_packages = re.sub(r"[a-z][\w-]*-[\d.]+(?:-\w+)?:(?=[A-Z])", "", text)
    return [re.sub(r"\n\s+", " ", answer) for answer in without_packages.split("@@\n")[:-1]]


def entities_in(listing: str) -> list[Entity]:
    declared = re.findall(rf"^(type |pattern )?\(?{QUALIFIED.pattern}\)? :: (.*)$", listing, re.MULTILINE)
    classes = set(re.findall(r"^class (?:.*? => )?(\S+)", listing, re.MULTILINE))
    return [
        Entity("class" if word == "type " and home + name in classes else word.strip() or "value",
               home[:-1], name, rest)
        for word, home, name, rest in declared
    ]


def exports(modules: list[str]) -> dict[str, list[Entity]]:
    return dict(zip(modules, map(entities_in, ask(f":browse! {module}" for module in modules))))


def instances(exported: dict[str, list[Entity]]) -> set[tuple[str, str]]:
    """Each instance of an exported class, as its defining module and its head with its context."""
    classes = {f"{module}.{it.name}": it.original
               for module, own in exported.items() for it in own if it.kind == "class"}
    once = {original: name for name, original in classes.items()}
    loads = [f"import qualified {module} ()" for module in exported]
    text = "".join(ask([*loads, *(f":info! {name}" for name in once.values())]))
    found = re.findall(r"^instance (?:\[\w+\] )*(?:forall .*?\. )?(.*?)\s*-- Defined in [‘`]([\w.]+)",
                       text, re.MULTILINE)
    return {(home, head) for head, home in found}


def type_homes(exported: Iterable[tuple[str, Entity]]) -> dict[str, str]:
    """For each type and class, the last of the modules that export it."""
    return {it.original: module for module, it in exported if it.kind in ("type", "class")}


def by_public_modules(signature: str, homes: dict[str, str]) -> str | None:
    """The signature as source text, unless it mentions a type that has no home."""
    if any(home + name not in homes for home, name in QUALIFIED.findall(signature)):
        return None
    specified = re.sub(r"\{(\w+ :: [^}]*)\}", r"(\1)", re.sub(r"\{(\w+)\}", r"\1", signature))
    return QUALIFIED.sub(lambda it: f"{homes[it[0]]}.{it[2]}", specified)


def listed_in(*files: str) -> re.Pattern[str]:
    """Matches "PLACE: ITEM" for each line "PLACE PLACE: ITEM, ITEM" of some files here. Both may have wildcards."""
    patterns = []
    for line in "".join(Path(__file__).with_name(file).read_text() for file in files).splitlines():
        places, _, items = line.partition(": ")
        if not line.startswith("#"):
            patterns += [f"{place}: {item}" for place in places.split() for item in items.split(", ")]
    return re.compile("|".join(map(fnmatch.translate, patterns)))
