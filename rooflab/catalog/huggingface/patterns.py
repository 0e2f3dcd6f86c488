"""Match module names against a file's lists: plain names, globs and `re:` patterns.

No pattern reaches a regular expression engine, where it could run for ever. A pattern moves a set
of positions along the name, and all patterns of one file share a budget of steps.
"""

from __future__ import annotations

import re
import string
from collections.abc import Sequence
from typing import NamedTuple

from rooflab.catalog.huggingface.refusal import ImportRefusalError

MAX_STEPS = 6_000_000
MAX_PATTERN = 1000
MAX_PATTERNS = 2000
MAX_GROUPS = 8

_WORD = string.ascii_letters + string.digits + "_"
_ESCAPES = {"\\d": string.digits, "\\w": _WORD, "\\.": ".", "\\_": "_", "\\-": "-"}
_TOKEN = re.compile(r"\(\?:|\\.|\[[\w.-]+\]|[*+]\??|.", re.ASCII | re.DOTALL)


class Step(NamedTuple):
    characters: str | None = None
    """None is any character, and empty is the name's end."""
    branches: Sequence[Sequence[Step]] = ()
    repeat: str = ""


def _characters(token: str) -> str | None:
    if token in _ESCAPES:
        return _ESCAPES[token]
    if token[0] == "[" and len(token) > 1:
        return re.sub(r"(.)-(.)", lambda m: "".join(c for c in _WORD if m[1] <= c <= m[2]), token)
    if token in _WORD or token in "-/":
        return token
    if token not in ".$":
        raise ValueError(token)
    return None if token == "." else ""


def _parse(pattern: str) -> Sequence[Sequence[Step]]:
    """The branches of a regular expression without repeated groups, look-arounds or counts."""
    groups: list[list[list[Step]]] = [[[]]]
    for token in _TOKEN.findall(pattern):
        steps = groups[-1][-1]
        if token in ("(", "(?:") and len(groups) < MAX_GROUPS:
            groups.append([[]])
        elif token == ")" and len(groups) > 1:
            branches = groups.pop()
            groups[-1][-1].append(Step(branches=branches))
        elif token == "|":
            groups[-1].append([])
        elif token[0] in "*+?" and steps and not steps[-1].repeat:
            if steps[-1].branches and token != "?":
                raise ValueError(token)
            steps[-1] = steps[-1]._replace(repeat=token[0])
        elif token != "^" or steps or len(groups) > 1:
            steps.append(Step(_characters(token)))
    if len(groups) > 1:
        raise ValueError(pattern)
    return groups[0]


def _as_expression(glob: str) -> str:
    """A glob covers the modules under those that it matches."""
    return glob.replace(".", "\\.").replace("?", ".").replace("*", ".*") + "($|\\.)"


def _required_text(branches: Sequence[Sequence[Step]]) -> str:
    """The longest literal text that every match contains."""
    plain = (
        s.characters if s.characters and len(s.characters) == 1 and not s.repeat else " "
        for s in (branches[0] if len(branches) == 1 else ())
    )
    return max("".join(plain).split(" "), key=len)


class Matcher:
    """`prefixes` are what checkpoints put before `layers.0` or `lm_head`."""

    def __init__(self, prefixes: Sequence[str]) -> None:
        self.prefixes = [*prefixes, ""]
        self.steps = 0

    def without_prefix(self, name: str) -> str:
        return next(name[len(prefix) :] for prefix in self.prefixes if name.startswith(prefix))

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise ImportRefusalError("too_many_patterns")

    def ends(self, branches: Sequence[Sequence[Step]], name: str, starts: set[int]) -> set[int]:
        found: set[int] = set()
        for steps in branches:
            self.spend(len(starts))
            positions = starts
            for step in steps:
                self.spend(4 + len(name if step.repeat else positions))
                positions = self._advance(step, name, positions)
                if not positions:
                    break
            found |= positions
        return found

    def _advance(self, step: Step, name: str, starts: set[int]) -> set[int]:
        ends = set(starts) if step.repeat in ("?", "*") else set()
        if step.branches:
            return ends | self.ends(step.branches, name, starts)
        if step.characters == "":
            return ends | (starts & {len(name)})
        repeats = step.repeat in ("*", "+")
        for at in range(min(starts), len(name)) if repeats else starts:
            fits = at < len(name) and (step.characters is None or name[at] in step.characters)
            if fits and (not repeats or at in starts or at in ends):
                ends.add(at + 1)
        return ends


class Patterns:
    """A list of patterns, each with a value. A plain name may be any run of a module's parts."""

    def __init__(self, matcher: Matcher, entries: Sequence[tuple[str, str]]) -> None:
        self.matcher = matcher
        self.plain: dict[str, str] = {}
        self.wildcards: list[tuple[str, Sequence[Sequence[Step]], str]] = []
        for pattern, value in entries:
            is_expression = pattern.startswith("re:")
            if not is_expression and "*" not in pattern:
                self.plain[
                    matcher.without_prefix(pattern).removesuffix(".weight").removesuffix(".")
                ] = value
                continue
            if len(pattern) > MAX_PATTERN or len(self.wildcards) >= MAX_PATTERNS:
                raise ImportRefusalError("too_many_patterns")
            matcher.spend(10 * len(pattern))
            try:
                branches = _parse(pattern[3:] if is_expression else _as_expression(pattern))
            except ValueError:
                raise ImportRefusalError("pattern", pattern=pattern) from None
            self.wildcards.append((_required_text(branches), branches, value))

    def find(self, module: str) -> str | None:
        """The value of a pattern that covers a module, which is named without a prefix."""
        parts = module.split(".")
        for start in range(len(parts)):
            for end in range(len(parts), start, -1):
                if value := self.plain.get(".".join(parts[start:end])):
                    return value
        names = [prefix + module for prefix in self.matcher.prefixes]
        joined = " ".join(names)
        self.matcher.spend(len(self.wildcards))
        for needed, branches, value in self.wildcards:
            if needed in joined and any(
                needed in name and self.matcher.ends(branches, name, {0}) for name in names
            ):
                return value
        return None
