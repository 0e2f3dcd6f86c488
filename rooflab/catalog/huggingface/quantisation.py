"""The format that a checkpoint stores each matrix in."""

from __future__ import annotations

import json
from collections.abc import Sequence

from rooflab.catalog.huggingface.document import Config
from rooflab.catalog.huggingface.patterns import Matcher, Patterns
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.huggingface.rules import Rules
from rooflab.catalog.huggingface.scope import Scope

UNQUANTISED = "bf16"
EXPERTS = "experts"
HEAD = "lm_head"
MAX_SCHEMES = 64
_EVERY_MATRIX = "Linear"


class Quantisation:
    """Finds each module's format.

    The module's own entry decides first, then the list of exclusions, then its group's scheme, and
    last the file's default.
    """

    def __init__(self, config: Config, rules: Rules, notes: set[str]) -> None:
        self.rules, self.notes = rules, notes
        self.schemes: dict[str, Scope] = {}
        scope = self._scheme(config)
        self.kv: str | None = scope.get("kv")
        self.dense: str = scope.get("format_of_rest")
        self.experts: str = scope.get("format_of_experts") or self.dense
        per_module = [
            (module, self._scheme(entry, module).get("format_of_scheme"))
            for module, entry in sorted((scope.get("modules") or {}).items())
        ]
        grouped = []
        for name, entry in sorted((scope.get("groups") or {}).items()):
            group = self._scheme(entry, name)
            stored = group.get("format_of_scheme")
            for target in group.get("targets") or [_EVERY_MATRIX]:
                if target == _EVERY_MATRIX:
                    self.dense = self.experts = stored
                else:
                    grouped.append((target, stored))
        excluded = [(name, UNQUANTISED) for names in scope.get("excluded") for name in names or ()]
        matcher = Matcher(rules["prefixes"])
        self.lists = [Patterns(matcher, each) for each in (per_module, excluded, grouped) if each]

    def _scheme(self, config: object, name: str = "") -> Scope:
        if not isinstance(config, dict):
            raise ImportRefusalError("bad_value", key=name, value=config)
        text = json.dumps(config)
        if text not in self.schemes:
            if len(self.schemes) >= MAX_SCHEMES:
                raise ImportRefusalError("too_many_patterns")
            scope = self.schemes[text] = Scope(config, self.rules, self.notes)
            scope.check()
            self.notes.update(scope.true_conditions("notes"))
        return self.schemes[text]

    def format_of(self, matrix: str, parts: Sequence[Sequence[str]]) -> str:
        """`parts` are the modules fused into the matrix, each under all its possible names."""
        usual = {EXPERTS: self.experts, HEAD: UNQUANTISED}.get(matrix, self.dense)
        found = [
            next(filter(None, (each.find(name) for each in self.lists for name in names)), usual)
            for names in parts
        ]
        for names, stored in zip(parts, found, strict=True):
            if stored != found[0]:
                raise ImportRefusalError("mixed_matrix", first=parts[0][0], second=names[0])
        return found[0]
