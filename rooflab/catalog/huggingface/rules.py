"""The import rules in `specs/families/`, with their expressions compiled.

Each file holds named rule sets. A family is one of them, merged with those that it `uses`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias, TypedDict, cast

from rooflab.cache import cached
from rooflab.catalog.huggingface.expressions import Expression, compile_expression
from rooflab.resources import data_dir, parse_yaml

RuleSet: TypeAlias = dict[str, Any]
"""Any of the sections of `Rules`, and those that say which families it is for."""


class BlockRule(TypedDict):
    kind: str
    when: Expression
    formats: dict[str, Expression]
    modules: dict[str, Expression]
    sizes: dict[str, Expression]


class Rules(TypedDict):
    """A rule set merged with all that it uses. `docs/importing.md` describes the sections."""

    keys: dict[str, list[Any]]
    let: dict[str, Expression]
    require: dict[str, Expression]
    notes: dict[str, Expression]
    unconfirmed: dict[str, Expression]
    blocks: dict[str, BlockRule]
    harmless: list[str]
    absent: list[str]
    labels: list[str]
    structural: list[str]
    prefixes: list[str]


_EXPRESSIONS = ("let", "require", "notes", "unconfirmed")
_MAPPINGS = ("keys", "blocks", *_EXPRESSIONS)
_LISTS = ("harmless", "absent", "labels", "structural", "prefixes")
_WORDS = ("uses", "types", "wrappers", "holds", "towers", *_LISTS)


def _compile_all(sources: Mapping[str, object]) -> dict[str, Expression]:
    return {name: compile_expression(source) for name, source in sources.items()}


def _key(declaration: str) -> list[Any]:
    """The type and the default in a declaration such as `int = 4`. No default means required."""
    kind, has_default, default = declaration.partition(" = ")
    return [kind, parse_yaml(default)] if has_default else [kind]


def _block(source: Mapping[str, Any]) -> BlockRule:
    sizes = dict(source)
    return BlockRule(
        kind=sizes.pop("kind"),
        when=compile_expression(sizes.pop("when", True)),
        formats=_compile_all(sizes.pop("formats", {})),
        modules=_compile_all(sizes.pop("modules", {})),
        sizes=_compile_all(sizes),
    )


def _section(name: str, content: Any) -> object:
    if name in _EXPRESSIONS:
        return _compile_all(content)
    if name in _WORDS:
        return content.split()
    if name == "keys":
        return {key: _key(declaration) for key, declaration in content.items()}
    if name == "blocks":
        return {block: _block(source) for block, source in content.items()}
    if name == "name":
        return content
    raise ValueError(f"a family rule has no section named {name}")


@cached
def rule_sets() -> dict[str, RuleSet]:
    found: dict[str, RuleSet] = {}
    for path in sorted((data_dir("specs") / "families").glob("*.yaml")):
        for name, source in parse_yaml(path.read_text(encoding="utf-8")).items():
            if name in found:
                raise ValueError(f"{path}: another file has a rule set named {name}")
            found[name] = {section: _section(section, each) for section, each in source.items()}
    return found


def rule_set_for(section: str, model_type: object) -> str | None:
    """The rule set that lists a `model_type` under `types`, `wrappers` or `towers`."""
    sets = rule_sets().items()
    return next((name for name, rules in sets if model_type in rules.get(section, ())), None)


def _with_parents(name: str) -> list[str]:
    parents = rule_sets()[name].get("uses", ())
    return [*dict.fromkeys(each for parent in parents for each in _with_parents(parent)), name]


def merged_rules(name: str) -> Rules:
    """Lists are joined. In a mapping, a later rule set's entry replaces an earlier one's."""
    chain = [rule_sets()[each] for each in _with_parents(name)]
    mappings = {s: {k: v for each in chain for k, v in each.get(s, {}).items()} for s in _MAPPINGS}
    lists = {s: [word for each in chain for word in each.get(s, ())] for s in _LISTS}
    return cast(Rules, mappings | lists)
