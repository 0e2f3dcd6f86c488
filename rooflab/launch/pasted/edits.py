"""Replace, add or remove one argument, in the layout of the text around it."""

from __future__ import annotations

import json
import re
from itertools import pairwise

from rooflab.catalog.launch_flags import Flag, normal
from rooflab.launch.pasted.arguments import OPTION, Argument
from rooflab.launch.pasted.reading import Reading
from rooflab.launch.pasted.trees import Node
from rooflab.launch.pasted.words import Word

_GAP = re.compile(r"[\s\\^`,-]+")
"""What may stand between two words: spaces, continuations, and the marks of a YAML list."""
_LITERAL = re.compile(r"[\d.]+|true|false|null")


def _put(text: str, start: int, end: int, new: str = "") -> str:
    return text[:start] + new + text[end:]


def _reworded(text: str, word: Word, new: str) -> str:
    raw = text[word.start : word.end]
    quote = raw[0] if len(raw) > 1 and raw[0] == raw[-1] and raw[0] in "\"'" else ""
    return _put(text, word.start, word.end, quote + new + quote)


def renamed(reading: Reading, argument: Argument, name: str) -> str:
    word = argument.words[0]
    return _put(
        reading.text,
        word.start,
        word.part(0, len(argument.name)).end,
        _opening(reading, word) + name,
    )


def _opening(reading: Reading, word: Word) -> str:
    return reading.text[word.start : word.at[0][0]]


def replaced(reading: Reading, argument: Argument, value: str) -> str | None:
    """None if it has not exactly one value to replace."""
    if len(argument.values) != 1 or (argument.node and argument.node.children):
        return None
    (old,) = argument.values
    if old.text.startswith("["):
        value = f"[{value}]"
    if argument.node:
        inner = old.part(0) if old.text and old.at[0][0] > old.start else old
        return _put(reading.text, inner.start, inner.end, value if old.text else f" {value}")
    word = argument.words[-1]
    if argument.is_variable:
        return _put(reading.text, old.start, old.end, value)
    return _reworded(reading.text, word, word.text.removesuffix(old.text) + value)


def removed(reading: Reading, argument: Argument) -> str:
    text, node = reading.text, argument.node
    if argument.is_variable:
        return without_variable(text, argument.words[0])
    while node and node.parent and len(node.parent.children) == 1:
        node = node.parent
    if node and node.parent and node.key:
        siblings = node.parent.children
        i = siblings.index(node)
        after = siblings[i + 1].key if i + 1 < len(siblings) else None
        if after:
            return _put(text, node.key.raw.start, after.raw.start)
        return _put(text, siblings[i - 1].end, node.end)
    if node and not argument.words:
        return _put(text, node.raw.start, node.end, "{}")
    start, end = argument.words[0].start, argument.words[-1].end
    others = [reading.server.program, *reading.server.words]
    before = max((word.end for word in others if word.end <= start), default=0)
    after_end = min((word.start for word in others if word.start >= end), default=end)
    if _GAP.fullmatch(text, before, start):
        return _put(text, before, end)
    if _GAP.fullmatch(text, end, after_end):
        return _put(text, start, after_end)
    return _without_line(text, start, end)


def _without_line(text: str, start: int, end: int) -> str:
    """Takes the whole line, if nothing else is on it."""
    line_start = text.rfind("\n", 0, start) + 1
    before = re.fullmatch(r"\s*(-|export|set|ENV)?\s*", text[line_start:start])
    after = re.compile(r"[ \t]*[\\^`,]?[ \t]*(#.*)?(\n|\Z)").match(text, end)
    if before and after:
        return _put(text, line_start, after.end())
    return _put(text, start, end + text.startswith(" ", end))


def without_variable(text: str, word: Word) -> str:
    option = re.search(r"(?<!\S)(-e|--env|-x)[ =]\Z", text[max(0, word.start - 7) : word.start])
    return _without_line(text, word.start - (len(option[0]) if option else 0), word.end)


def added(reading: Reading, flag: Flag, value: str | None) -> str:
    """A `value` of None stands for a switch that is on."""
    arguments, table = reading.arguments, reading.server.table
    if flag.key and arguments.config:
        return _added_to(reading.text, arguments.config, flag.key.split("."), value or "true")
    option = flag.option or next(iter(flag.old), "")
    if not option:
        return appended(reading, table.of("override")[0].option, f"{flag.key}={value or 'true'}")
    head, *keys = option.split(".")
    heads = {normal(name).partition(".")[0] for name in flag.names if "." in name}
    for each in arguments.given:
        if keys and each.node and each.node.parent and each.path.rpartition(".")[0] in heads:
            return _added_to(reading.text, each.node.parent, keys, value or "true")
    if keys and not table.takes_dotted_keys:
        literal = value if _LITERAL.fullmatch(value or "") else json.dumps(value)
        return appended(reading, head, f"'{{\"{keys[0]}\":{literal}}}'")
    return appended(reading, _in_own_spelling(reading, flag, option), value)


def _in_own_spelling(reading: Reading, flag: Flag, option: str) -> str:
    """An engine's short names or underscores, if the command mostly has those."""
    names = [each.name for each in reading.arguments.given if each.name.startswith("-")]
    short = [name for name in flag.names if re.match(r"-\w+$", name)]
    if short and 2 * sum(not name.startswith("--") for name in names) > len(names):
        return short[0]
    return option


def appended(reading: Reading, option: str, value: str | None) -> str:
    text, words = reading.text, [reading.server.program, *reading.server.words]
    last = next((word for word in reversed(words) if not word.is_borrowed), words[-1])
    gaps = [
        text[a.end : b.start]
        for a, b in pairwise(words)
        if OPTION.match(b.text) and b.is_item == last.is_item and b.is_borrowed == last.is_borrowed
        if _GAP.fullmatch(text, a.end, b.start)
    ]
    if not last.is_item:
        gap = re.sub(r"(?<=\n)([ \t]*\\?\n)+", "", gaps[-1]) if gaps else " "
        return _put(text, last.end, last.end, gap + " ".join(filter(None, (option, value))))
    line = text[text.rfind("\n", 0, last.start) + 1 : last.start]
    gap = gaps[-1] if gaps else f"\n{line}" if line.strip() == "-" else ", "
    is_quoted = (
        text[next((w for w in reversed(words) if OPTION.match(w.text)), last).start] in "\"'"
    )
    items = [
        json.dumps(item.strip("'")) if is_quoted or not re.match("-*[a-zA-Z]", item) else item
        for item in filter(None, (option, value))
    ]
    return _put(text, last.end, last.end, "".join(gap + item for item in items))


def _added_to(text: str, mapping: Node, keys: list[str], value: str) -> str:
    while len(keys) > 1 and (inner := mapping.get(keys[0])) and inner.children:
        mapping, keys = inner, keys[1:]
    first = mapping.children[0].key if mapping.children else None
    is_json = first and first.raw.text[:1] in "\"'"
    quote = text[slice(*first.raw.at[0])] if first and is_json else ""
    entry = value if _LITERAL.fullmatch(value) else quote + value + quote
    for key in reversed(keys[1:]):
        entry = f"{{{quote}{key}{quote}: {entry}}}"
    if empty := mapping.get(keys[0]):
        return _put(text, empty.raw.start, empty.end, entry if empty.raw.text else f" {entry}")
    if not first:
        return _put(text, mapping.raw.start, mapping.end, f"{keys[0]}: {entry}")
    end = mapping.children[-1].end
    if mapping.is_flow:
        space = " " * (" " in mapping.raw.text or not quote)
        return _put(text, end, end, f",{space}{quote}{keys[0]}{quote}:{space}{entry}")
    indent = text[text.rfind("\n", 0, first.raw.start) + 1 : first.raw.start]
    indent = " " * first.column if indent.strip() else indent
    comment = re.compile(r"[ \t]+#.*").match(text, end)
    end = comment.end() if comment else end
    return _put(text, end, end, f"\n{indent}{keys[0]}: {entry}")
