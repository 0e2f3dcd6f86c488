"""Split a shell script into statements and words. Nothing is run: `$(...)` stays as written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rooflab.errors import RooflabError
from rooflab.launch.pasted.words import Span, Word
from rooflab.text import say

MAX_EXPANDED = 1_000_000
"""The most characters that variables may add to a text."""

ASSIGNMENT = re.compile(r"(?:\$env:|\$)?([A-Za-z_]\w*)(\+?)=")
_DECLARES = {"export", "declare", "local", "readonly", "set", "ENV", "ARG", "then", "else", "do"}
_BLANK = re.compile(
    r"(?:[ \t]+|[\\^`][ \t]*(?:#[^\n]*)?\n(?:[ \t]*(?:#[^\n]*)?\n(?=[ \t]*[#-]))*|\\(?=[ \t]|\Z)"
    r"|\\(?=--)|`#[^`\n]*`|#[^\n]*)*+"
)
_MORE_FLAGS = re.compile(r"(?:\n[ \t]*+(?:#[^\n]*+)?){1,20}+(?=--?[A-Za-z])")
_KEYWORD = re.compile(r"[ \t]*+(?:(?P<opens>then|do|case \S+ in)|fi|done|esac|elif)(?![^\s;])")
_END = re.compile(r"[\n;|&()]+?")
_HEREDOC = re.compile(r"<<-?[ \t]*(['\"\\]?)(\w+)['\"]?")
_REDIRECT = re.compile(r"\d?>&[\d-]|(?P<output>[\d&]?>>?)|<(?= )")
_PLAIN = re.compile(
    r"(?:<[A-Za-z][^<>\n|;&]{0,60}(?<! )>|\{\{[^{}\n]{0,200}\}\}|(?<=[A-Za-z])'(?=[a-z]{1,2} )"
    r"|[^\s'\"\\$%;|&()<>`])++"
)
_IN_QUOTES = re.compile(r"[^\"\\$%]+")
_CLOSED = re.compile(r'"(?:[^"\\]|\\.){0,20000}+"', re.DOTALL)
_BARE_JSON = re.compile(r'\{"[^\n\']{0,2000}?\}(?!\S)')
_VARIABLE = re.compile(
    r"\$\$?(?:env:)?(?P<a>[A-Za-z_]\w*)|%(?P<b>[A-Za-z_]\w*)%|\$\((?P<c>[A-Z_][A-Z_\d]*)\)"
    r"|\$\$?\{(?P<d>\w+)(?:\[[@*]\])?"
    r"(?::?(?P<how>[-=?])(?P<default>(?:[^{}\n]|\{[^{}\n]{0,200}\}){0,500}+))?\}"
)
_UNKNOWN = re.compile(
    r"\$\((?:[^()]|\((?:[^()]|\([^()]{0,200}\)){0,500}+\)){0,1000}+\)|\$\{[^}\n]{0,200}\}\}?"
    r"|`[^`\n]{1,500}`"
)


@dataclass
class Statement:
    words: list[Word] = field(default_factory=list)
    span: Span = (0, 0)
    output: str = ""
    heredoc: Word | None = None
    assignments: dict[str, Word] = field(default_factory=dict)
    """Each variable that is set so far, and the whole word that sets it."""
    only_assigns: bool = False
    follows_branch: bool = False
    """It comes in or after a condition or a loop."""


@dataclass
class Scope:
    values: dict[str, list[Word]] = field(default_factory=dict)
    assignments: dict[str, Word] = field(default_factory=dict)
    added: list[int] = field(default_factory=lambda: [0])

    def assign(self, word: Word) -> bool:
        match = ASSIGNMENT.match(word.text)
        if match:
            before = self.values.get(match[1], []) if match[2] else []
            value = Word.joined([*before, word.part(match.end())], word.start, word.end)
            self.values[match[1]] = [value]
            self.spend(len(value.text) + len(self.assignments) // 10)
            self.assignments = {**self.assignments, match[1]: word}
        return bool(match)

    def spend(self, characters: int) -> None:
        self.added[0] += characters
        if self.added[0] > MAX_EXPANDED:
            raise RooflabError(say("error.pasted.expands", limit=f"{MAX_EXPANDED:,}"))

    def inner(self) -> Scope:
        self.spend(len(self.values))
        return Scope(dict(self.values), self.assignments, self.added)


def expanded(source: Word, scope: Scope) -> Word:
    """With its variables filled in, as in a heredoc."""
    parts, done = [], 0
    for match in _VARIABLE.finditer(source.text):
        parts += [source.part(done, match.start()), *_value(match, source, scope)]
        done = match.end()
    word = Word.joined([*parts, source.part(done)], source.start, source.end)
    return replace(word, is_item=source.is_item)


def _value(match: re.Match[str], source: Word, scope: Scope) -> list[Word]:
    name = match["a"] or match["b"] or match["c"] or match["d"]
    words = scope.values.get(name)
    if match["how"] in ("-", "=") and not (words and words[0].text):
        default = source.part(*match.span("default"))
        default = default.part(1, -1) if re.fullmatch(r"(['\"]).*\1", default.text) else default
        words = [expanded(default, scope)]
        if match["how"] == "=":
            scope.values[name] = words
    if words is None:
        return [source.part(*match.span())]
    scope.spend(sum(len(word.text) + 1 for word in words))
    return words


class Script:
    def __init__(self, source: Word, scope: Scope) -> None:
        self.source, self.text, self.scope, self.i = source, source.text, scope, 0

    def statements(self) -> Iterator[Statement]:
        outer: list[dict[str, list[Word]]] = []
        has_branched = False
        while self.i < len(self.text):
            keyword = _KEYWORD.match(self.text, self.i)
            if keyword and keyword["opens"]:
                self.scope.spend(len(self.scope.values))
                outer.append(dict(self.scope.values))
                has_branched = True
            elif keyword and outer:
                # Which branch runs is not known, and so neither is what it assigns.
                before, values = outer.pop(), self.scope.values
                self.scope.values = {k: v for k, v in values.items() if before.get(k) is v}
            statement = self._statement()
            statement.follows_branch = has_branched
            if statement.words or statement.heredoc or statement.only_assigns:
                yield statement

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.i)
        if match:
            self.i = match.end()
        return match

    def _statement(self) -> Statement:
        found, delimiter, first = Statement(), None, self.i
        while self._take(_BLANK) and self.i < len(self.text):
            if found.words and not delimiter and self._take(_MORE_FLAGS):
                continue
            if heredoc := self._take(_HEREDOC):
                delimiter = heredoc
            elif redirect := self._take(_REDIRECT):
                if redirect["output"] and self._take(_BLANK) and (target := self._word()):
                    found.output = target[0].text
            elif delimiter and self.text[self.i] == "|":
                self.i += 1
            elif self._take(_END):
                break
            else:
                self._add(found, self._word())
        if delimiter:
            found.heredoc = self._heredoc(delimiter)
        whole = self.source.part(first, self.i)
        found.span, found.assignments = (whole.start, whole.end), self.scope.assignments
        return found

    def _add(self, found: Statement, words: list[Word]) -> None:
        declares = not found.words or found.words[0].text in _DECLARES
        array = words and ASSIGNMENT.fullmatch(words[0].text)
        if array and self.text.startswith("(", self.i):
            before = self.scope.values.get(array[1], []) if array[2] else []
            self.scope.values[array[1]] = [*before, *self._array()]
            found.only_assigns = True
        elif declares and words and self.scope.assign(words[0]):
            found.only_assigns = True
        else:
            found.words += words
            found.only_assigns = False

    def _array(self) -> list[Word]:
        words: list[Word] = []
        self.i += 1
        while self._take(_BLANK) and self.i < len(self.text):
            if end := self._take(_END):
                if end[0] == ")":
                    break
            else:
                words += self._word()
        return [replace(word, is_borrowed=True) for word in words]

    def _heredoc(self, opening: re.Match[str]) -> Word:
        closing = re.compile(rf"^[ \t]{{0,80}}{opening[2]}[ \t]*$", re.MULTILINE)
        end = closing.search(self.text, self.i)
        body = self.source.part(self.i, end.start() if end else None)
        self.i = end.end() if end else len(self.text)
        return body if opening[1] else expanded(body, self.scope)

    def _word(self) -> list[Word]:
        """The next word, or the several that a variable in it stands for."""
        first, source = self.i, self.source
        parts: list[Word] = []
        quoted = False
        while self.i < len(self.text):
            start, char = self.i, self.text[self.i]
            if variable := self._take(_VARIABLE):
                value = _value(variable, source, self.scope)
                is_alone = (
                    start == first + quoted
                    and not self.text[self.i + quoted : self.i + quoted + 1].strip()
                )
                if is_alone and (several := _split(value, quoted)) is not None:
                    self.i += quoted
                    return several
                parts += value
            elif char == '"' and (quoted or _CLOSED.match(self.text, start)):
                quoted, self.i = not quoted, start + 1
            elif char == "\\":
                parts += self._escaped(quoted)
            elif (
                self._take(_UNKNOWN)
                or (not quoted and self._take(_BARE_JSON))
                or self._take(_IN_QUOTES if quoted else _PLAIN)
            ):
                parts.append(source.part(start, self.i))
            elif char == "'" and (end := self.text.find("'", start + 1)) > 0:
                parts.append(source.part(start + 1, end))
                self.i = end + 1
            elif not quoted and (char.isspace() or char in ";|&()<>") and start > first:
                break
            else:
                self.i += 1
                if char.isspace():
                    return []
                parts.append(source.part(start, self.i))
        whole = source.part(first, self.i)
        return [Word.joined(parts, whole.start, whole.end)] if self.i > first else []

    def _escaped(self, quoted: bool) -> list[Word]:
        """A backslash before a letter is kept, since it is part of a Windows path."""
        start, after = self.i, self.text[self.i + 1 : self.i + 2]
        if continues := re.compile(r"\\[ \t]*(\n|(?<= )(?=--))").match(self.text, start):
            self.i = continues.end()
            if not quoted and self.text.startswith("--", self.i):
                self.text = f"{self.text[: self.i - 1]} {self.text[self.i :]}"
                self.i -= 1
            return []
        if after and after in ('"\\$`' if quoted else "\"'\\$` {}(),;&"):
            self.i += 2
            return [self.source.part(start, self.i).standing_for(after)]
        self.i += 1
        return [self.source.part(start, self.i)]


def _split(value: list[Word], quoted: bool) -> list[Word] | None:
    """The words that a variable stands for, or None if it is just one."""
    if len(value) != 1 or value[0].is_borrowed:
        return value
    if quoted or value[0].text.startswith(("{", "$")):
        return None
    pieces = re.finditer(r"'[^']*'|(?!\\\s)\S+", value[0].text)
    words = [value[0].part(*piece.span()) for piece in pieces]
    if len(words) == 1 and not re.match(r"-\D", words[0].text):
        return None
    inner = [word.part(1, -1) if word.text.startswith("'") else word for word in words]
    return [
        replace(word, start=whole.start, end=whole.end, is_borrowed=True)
        for word, whole in zip(inner, words, strict=True)
    ]
