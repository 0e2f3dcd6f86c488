"""YAML and JSON, read into nodes that know their place in the pasted text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from rooflab.launch.pasted.words import Word

MAX_DEPTH = 40
MAX_NODES = 20_000


@dataclass(eq=False)
class Node:
    raw: Word
    """As written, with quotes or brackets."""
    parent: Node | None = None
    key: Node | None = None
    scalar: Word | None = None
    children: list[Node] = field(default_factory=list)
    is_mapping: bool = False
    is_flow: bool = False
    column: int = 0

    @property
    def name(self) -> str:
        return self.key.scalar.text if self.key and self.key.scalar else ""

    def get(self, name: str) -> Node | None:
        return next((child for child in self.children if child.name == name), None)

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def end(self) -> int:
        """Where its last value ends, before any comment."""
        return self.children[-1].end if self.children and not self.is_flow else self.raw.end


class _TooLargeError(Exception):
    pass


def read_trees(source: Word) -> list[Node]:
    """The documents in a text. There are none if it is neither YAML nor JSON."""
    import yaml

    count = 0

    def node_of(given: Any, parent: Node | None, depth: int) -> Node:
        nonlocal count
        count += 1 + (given.end_mark.index - given.start_mark.index) // 200
        if depth > MAX_DEPTH or count > MAX_NODES:
            raise _TooLargeError
        raw = source.part(given.start_mark.index, given.end_mark.index)
        if not raw.text and given.start_mark.index:
            place = source.at[given.start_mark.index - 1][1]
            raw = replace(raw, start=place, end=place)
        node = Node(raw, parent, column=given.start_mark.column)
        if isinstance(given, yaml.ScalarNode):
            node.scalar = _aligned(given.value, raw, given.style)
            return node
        node.is_flow, node.is_mapping = bool(given.flow_style), isinstance(given, yaml.MappingNode)
        for item in given.value:
            child = node_of(item[1] if node.is_mapping else item, node, depth + 1)
            child.key = node_of(item[0], node, depth + 1) if node.is_mapping else None
            node.children.append(child)
        return node

    text = source.text.replace("\t", " ")
    try:
        depth = 0
        for event in yaml.parse(text, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            count += 1
            if depth > MAX_DEPTH or count > MAX_NODES:
                raise _TooLargeError
        count = 0
        return [node_of(each, None, 0) for each in yaml.compose_all(text, yaml.SafeLoader)]
    except (yaml.YAMLError, ValueError, OverflowError, _TooLargeError):
        return []


def _aligned(value: str, raw: Word, style: str | None) -> Word:
    """Finds each character of a value in what was written, past quotes, escapes and indents."""
    i = raw.text.find("\n") + 1 if style in ("|", ">") else int(bool(style))
    at = []
    for char in value:
        found = i if char.isspace() else raw.text.find(char, i)
        if not 0 <= found < len(raw.text):
            at.append((raw.end, raw.end))
            continue
        is_escaped = style == '"' and char == '"'
        at.append((raw.at[found - is_escaped][0], raw.at[found][1]))
        i = found + (not char.isspace() or raw.text[found].isspace())
    return Word(value, tuple(at), raw.start, raw.end)
