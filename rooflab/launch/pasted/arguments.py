"""Match a server's words, variables and config file with its engine's flags."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rooflab.catalog.launch_flags import Flag, FlagTable, normal
from rooflab.launch.pasted.servers import Server, file_name
from rooflab.launch.pasted.trees import Node, read_trees
from rooflab.launch.pasted.words import Word

OPTION = re.compile(r"(--?[A-Za-z][\w.+-]{0,120})(=|$)")
UNKNOWN = re.compile(
    r"\$[{(]{0,2}(?:env:)?(?:[A-Za-z_]\w{0,60}|[\d@*])|\$\(|`|%\w{1,60}%|<[^<>]{1,60}>|\{\{"
    r"|^\{\w{1,60}\}$|^\.\.\.$"
)
_LOOKS_LIKE_SWITCH = re.compile(r"--(enable|disable|no|use|skip|allow)[-_]")
_BOOLEAN = re.compile(r"true|false", re.IGNORECASE)
_IGNORED = Flag("", type="ignored")
_POSITIONAL = Flag("model", type="text")


@dataclass(frozen=True)
class Argument:
    name: str
    """As written."""
    path: str
    """Its full name, normalised."""
    flag: Flag | None
    """None if the engine's table does not have it."""
    values: tuple[Word, ...] = ()
    words: tuple[Word, ...] = ()
    """The words of the command that give it, or that hold the JSON which does."""
    node: Node | None = None
    """Its place in JSON or in the config file."""
    is_negated: bool = False
    is_variable: bool = False

    @property
    def is_old(self) -> bool:
        return bool(self.flag and self.path in map(normal, self.flag.old))


@dataclass
class Arguments:
    given: list[Argument]
    """A later one wins over an earlier one."""
    config: Node | None
    unresolved: list[str]
    strays: int

    def of(self, setting: str) -> list[Argument]:
        return [each for each in self.given if each.flag and each.flag.setting == setting]


def unknown_names(text: str) -> list[str]:
    """The variables and placeholders in a text. A command in `$(...)` is not repeated."""
    names = []
    for found in UNKNOWN.findall(text):
        is_command = found == "`" or (found.startswith("$(") and not found.isupper())
        names.append("$(...)" if is_command else re.sub(r"^\$\W*(?=\w)", "$", found))
    return [name.replace("{{", "{{...}}") for name in names]


def _look_up(table: FlagTable, name: str) -> tuple[str, Flag | None, bool]:
    """The full name, the flag, and whether the name is its negation."""
    path = normal(name)
    if flag := table.by_name.get(path):
        return path, flag, False
    for flag in table.flags.values():
        if path == flag.negation or (flag.type == "switch" and path == f"--no-{flag.option[2:]}"):
            return path, flag, True
    head = path.partition(".")[0]
    has_keys = any(known.startswith(f"{head}.") for known in table.by_name)
    if has_keys or (head.startswith("-") and head in table.by_name):
        return path, _IGNORED, False
    if table.takes_prefixes and len(path) > 2:
        start = "--" + path.lstrip("-")
        longer = {known: flag for known, flag in table.by_name.items() if known.startswith(start)}
        if len({id(flag) for flag in longer.values()}) == 1:
            return *next(iter(longer.items())), False
    return path, None, False


def _in_tree(
    table: FlagTable, node: Node, prefix: str, words: tuple[Word, ...]
) -> Iterator[Argument]:
    for child in node.children if node.is_mapping else ():
        name = f"{prefix}.{child.name}" if prefix else child.name
        if not re.fullmatch(r"[\w.-]{1,120}", name):
            continue
        path, flag, is_negated = _look_up(table, name)
        if not flag and not words:
            path, flag, is_negated = _look_up(table, f"--{name}")
        if child.is_mapping or (words and not flag):
            flag = flag or _IGNORED
        leaves = [] if child.is_mapping else child.children or [child]
        values = tuple(leaf.scalar for leaf in leaves if leaf.scalar)
        yield Argument(name, path, flag, values, words, child, is_negated)
        is_json = child.scalar and child.scalar.text.startswith("{")
        for inner in read_trees(child.scalar) if child.scalar and is_json else [child]:
            yield from _in_tree(table, inner, name, words)


def _value_count(flag: Flag | None, name: str, following: list[Word]) -> int:
    if flag.type.endswith("switch") if flag else _LOOKS_LIKE_SWITCH.match(name):
        return int(bool(following and _BOOLEAN.fullmatch(following[0].text)))
    if flag and flag.type == "largest":
        return max(min(1, len(following)), sum(word.text.isdigit() for word in following))
    return min(1, len(following))


def _on_line(server: Server, strays: list[Word]) -> Iterator[Argument]:
    words, table = server.words, server.table
    starts = [i for i, word in enumerate(words) if OPTION.match(word.text)]
    strays += words[: starts[0]] if starts else words
    for i, end in zip(starts, [*starts[1:], len(words)], strict=False):
        word, following = words[i], words[i + 1 : end]
        name, equals, _ = word.text.partition("=")
        if level := re.fullmatch(r"(-O)\d", name):
            name, equals = level[1], "glued"
        path, flag, is_negated = _look_up(table, name)
        taken = following[: 0 if equals else _value_count(flag, name, following)]
        values = (word.part(len(name) + (equals == "=")),) if equals else tuple(taken)
        rest = following[len(taken) :]
        takes_several = not flag or flag.type == "ignored"
        strays += [w for w in rest if not takes_several or "/" in w.text or UNKNOWN.match(w.text)]
        own = (word, *taken)
        if flag and flag.type == "override" and values:
            name = values[0].text.partition("=")[0]
            values = (values[0].part(len(name) + 1),)
            path, flag, _ = _look_up(table, name)
            name = name if OPTION.fullmatch(f"-{name}") else word.text
        yield Argument(name, path, flag, values, own, is_negated=is_negated)
        if flag and values and values[0].text.lstrip().startswith("{"):
            for tree in read_trees(values[0]):
                yield from _in_tree(table, tree, name, own)


def read_arguments(server: Server) -> Arguments:
    table = server.table
    strays: list[Word] = []
    line = list(_on_line(server, strays))
    variables = [
        Argument(
            name,
            normal(name),
            flag,
            (word.part(word.text.find("=") + 1),),
            (word,),
            None,
            False,
            True,
        )
        for name, word in server.environment.items()
        if name.isupper() and (flag := table.by_name.get(normal(name)))
    ]
    unresolved: list[str] = []
    config = None
    for each in line:
        if each.flag and each.flag.type == "file" and each.values:
            name = file_name(each.values[0].text)
            trees = read_trees(server.files[name]) if name in server.files else []
            config = trees[0] if trees and trees[0].is_mapping else None
            unresolved += [] if config else unknown_names(name) or [name[:200]]
    given = [*variables, *(_in_tree(table, config, "", ()) if config else ()), *line]
    given.sort(key=lambda each: bool(each.words) and each.words[0].text.startswith("--set"))
    arguments = Arguments(given, config, unresolved, len(strays))
    is_named = any(each.words for each in arguments.of("model") + arguments.of("repository"))
    if strays and not is_named:
        given.append(Argument("", "", _POSITIONAL, (strays[0],), (strays.pop(0),)))
    unresolved += [name for word in strays for name in unknown_names(word.text)]
    return arguments
