"""Turns GHC's signatures into calls: each function at one or more types that the Calls.* modules can draw and view."""

import itertools
import re
from dataclasses import dataclass

import ghc_interfaces as ghc

INTEGRAL = ["Int", "Int8", "Word64", "Integer"]
FRACTIONAL = ["Double", "Float", "Rational"]
NUMBERS = INTEGRAL + FRACTIONAL
LISTS, ACTIONS = ["[]", "Maybe"], ["Logged", "[]", "Maybe"]
TIMES = ["ZonedTime", "Day", "TimeOfDay", "LocalTime", "UTCTime"]

# The types to try for each parameter of a class.
CHOICES: dict[str, list[list[str]]] = {
    **dict.fromkeys(["Eq", "Ord"], [["Key", *NUMBERS, "Char", "Bool"]]),
    **dict.fromkeys(["Show", "Read"], [[*NUMBERS, "Char", "String"]]),
    **dict.fromkeys(["Num", "Real"], [NUMBERS]),
    **dict.fromkeys(["Integral", "Bits"], [INTEGRAL]),
    **dict.fromkeys(["Bounded", "FiniteBits"], [INTEGRAL[:3]]),
    **dict.fromkeys(["Fractional", "RealFrac"], [FRACTIONAL]),
    **dict.fromkeys(["Floating", "RealFloat"], [FRACTIONAL[:2]]),
    **dict.fromkeys(["Semigroup", "Monoid"], [["String"]]),
    **dict.fromkeys(["Functor", "Applicative", "Monad"], [ACTIONS]),
    **dict.fromkeys(["Foldable", "Traversable", "Alternative", "MonadPlus", "MonadFail"], [LISTS]),
    **dict.fromkeys(["Random", "UniformRange"], [[*INTEGRAL, "Double", "Float", "Bool", "Char"]]),
    **dict.fromkeys(["FormatTime", "ParseTime", "ISO8601"], [TIMES]),
    **dict.fromkeys(["MonadState", "MonadReader", "MonadWriter", "MonadError"], [["String"], ["Stack"]]),
    "Enum": [[*NUMBERS, "Char"]], "Ix": [["Int"]], "Unbox": [["Int", "Bool"]], "NFData": [["[Value]"]],
    "Uniform": [[*INTEGRAL[:3], "Bool", "Char"]], "RandomGen": [["StdGen"]], "HasResolution": [["E2"]],
    "Stream": [["String"], ["Identity"], ["Char"]],
}
PARSER = {"s": "String", "u": "()", "m": "Identity"}
IMPORTS = [
    "Calls.Base", "Data.Fixed (E2)", "Data.Functor.Identity (Identity)", "Data.Int (Int8)", "Data.Word (Word64)",
    "Prelude",
]
VARIABLE = re.compile(r"(?<![\w.'])[a-z][\w']*")


@dataclass(frozen=True)
class Call:
    label: str
    expression: str

    def modules(self) -> set[str]:
        return {home[:-1] for home, _ in ghc.QUALIFIED.findall(self.expression)}


def candidates(variable: str, constraints: list[list[str]], body: str, module: str) -> list[str]:
    if module.startswith("Text.Parsec") and variable in PARSER:
        return [PARSER[variable]]
    allowed = [
        CHOICES.get(name, [[]] * len(parameters))[parameters.index(variable)]
        for name, *parameters in constraints if variable in parameters
    ]
    if allowed:
        return [it for it in min(allowed, key=len) if all(it in others for others in allowed)] or min(allowed, key=len)
    is_applied = re.search(rf"(^|[(\[]|, |-> ){variable} [\w(\[]", body)
    return ["Logged"] if is_applied or (variable in ("m", "n") and "Trans" in module) else ["Value"]


def instances_of(signature: str, module: str) -> list[tuple[str, str]]:
    """The signature at each choice of types, with a description of the choice. The choices go round together."""
    context, _, body = re.sub(r"^forall .*?\. ", "", signature).rpartition(" => ")
    constraints = [it.split() for it in re.split(r", | => ", ghc.QUALIFIED.sub(r"\2", context).strip("()")) if it]
    variables = sorted(set(VARIABLE.findall(body)))
    options = [candidates(variable, constraints, body, module) for variable in variables]
    if "forall" in body or not all(options):
        return []
    is_overloading = module in ("Prelude", "Data.Bits", "Numeric") or module.startswith(("System.Random", "Data.Time"))
    count = max(map(len, options), default=1) if is_overloading else 1
    rounds = itertools.islice(zip(*(itertools.cycle(it) for it in options)), count) if options else [()]
    return [
        ("".join(f" @{it}" for it in chosen if count > 1 and it != "Value"),
         VARIABLE.sub(lambda it: f"({chosen[variables.index(it[0])]})", body))
        for chosen in rounds
    ]


def calls_of(module: str, entities: list[ghc.Entity], type_homes: dict[str, str]) -> list[Call]:
    calls = []
    for entity in entities:
        signature = ghc.by_public_modules(entity.signature, type_homes) if entity.kind == "value" else None
        for choice, type_ in instances_of(signature, module) if signature else []:
            calls.append(Call(f"{module}: {entity.name}{choice}", f"{ghc.spelled(entity.name, module)} :: {type_}"))
    return calls


def heading(calls: list[Call], imports: list[str]) -> list[str]:
    modules = sorted({module for call in calls for module in call.modules()})
    return [*(f"import {it}" for it in sorted(IMPORTS + imports)), *(f"import qualified {it}" for it in modules), ""]


def probe(calls: list[Call], imports: list[str]) -> list[str]:
    """A module that ends in a line for each call. The constraints make GHC report each line's errors separately."""
    lines = [f'p{n} :: Eq x => x -> Call; p{n} _ = call "" ({call.expression})' for n, call in enumerate(calls)]
    return ["module Probe where", *heading(calls, imports), *lines]


def program(calls: list[Call], imports: list[str]) -> list[str]:
    labels = [call.label.replace("\\", "\\\\") for call in calls]
    return [
        "-- Written by frontends/haskell/library/tools/compare_calls.py.", "module Main (main) where", "",
        *heading(calls, imports), "main :: IO ()", "main = runCalls $",
        *(f'  call "{label}" ({call.expression}) :' for label, call in zip(labels, calls)), "  []",
    ]
