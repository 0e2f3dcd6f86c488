"""Join ES modules into one classic script, because browsers refuse modules from `file://`.

A module may use these forms, each at the start of a line:

    import { a, b as c } from "./other.js";
    export { a, b as c } from "./other.js";
    export const | class | function | async function name ...
"""

from __future__ import annotations

import functools
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from rooflab.errors import RooflabError

REGISTRY = "(rooflab.modules ??= {})"
"""Where the site's scripts keep the modules that they share."""

_NAME = r"(?:[^\W\d]|\$)[\w$]*"
_SPECIFIER = re.compile(rf"({_NAME})(?:\s+as\s+({_NAME}))?")
_FROM = re.compile(r"^(import|export)\s*\{([^}]*)\}\s*from\s*(\0\d+\0) *(?:;\n?|$)", re.MULTILINE)
_DECLARATION = re.compile(
    rf"^export\s+(?=(?:const\s|class\s|(?:async\s+)?function[\s*])[\s*]*({_NAME}))", re.MULTILINE
)
_UNSUPPORTED = re.compile(
    r"^.*(?<![\w$.#])(?:import|export(?!\s*\())(?![\w$]|\s*:).*", re.MULTILINE
)

_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)
      | (?P<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')
      | [^/"'`{}]+ | .""",
    re.VERBOSE | re.DOTALL,
)
_TEMPLATE_TEXT = re.compile(r"[`}](?:\\.|\$(?!\{)|[^`\\$])*(?:`|\$\{)", re.DOTALL)
_REGEX = re.compile(r"/(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/")
# After these a slash opens a regular expression; after anything else it divides.
_BEFORE_REGEX = {*"(,=:[!&|?{};+-*%<>~^", "", "${", "return", "typeof", "case", "of", "else"}
_LAST_WORD = re.compile(r"(?:[\w$]+|\+\+|--|.)\Z", re.DOTALL)
_NEEDLESS_SPACE = re.compile(
    r"(?<=[{(\[,;:=<>?&|*!])\s|\s(?=[})\],;:=<>?&|*])|(?<=[})\]]) | (?=[{(\[!])|(?<!\d)\n(?=\.)"
)
"""Beside punctuation, where no statement can end and no two tokens would join."""


def _last_word(code: str) -> str:
    """The last name, number or operator."""
    found = _LAST_WORD.search(code.rstrip()[-12:])
    return found[0] if found else ""


class _Source:
    """A module's code without comments. Literals are set aside, so no pattern matches in one."""

    def __init__(self, text: str) -> None:
        self._literals: list[str] = []
        pieces: list[str] = []
        braces: list[str] = []
        position, previous = 0, ""
        while position < len(text):
            char, literal = text[position], None
            if char == "`" or (char == "}" and braces and braces.pop() == "${"):
                literal = _TEMPLATE_TEXT.match(text, position)
            elif char == "/" and previous in _BEFORE_REGEX:
                literal = _REGEX.match(text, position)
            match = literal or _TOKEN.match(text, position)
            assert match is not None
            token, position = match[0], match.end()
            if match.lastgroup == "comment":
                pieces.append("\n" if "\n" in token else " ")
                continue
            if literal or match.lastgroup == "string":
                pieces.append(f"\0{len(self._literals)}\0")
                self._literals.append(token)
            else:
                pieces.append(token)
            if not token.isspace():
                previous = "${" if token.endswith("${") else _last_word(token)
                if previous in ("{", "${"):
                    braces.append(previous)
        lines = (line.strip() for line in "".join(pieces).split("\n"))
        code = "\n".join(line for line in lines if line)
        self.froms = [
            (keyword, names, self._restore(literal)[1:-1])
            for keyword, names, literal in _FROM.findall(code)
        ]
        """Each `import` or `export` from another module: that word, its names and the path."""
        code = _FROM.sub("", code)
        self.exported = _DECLARATION.findall(code)
        code = _DECLARATION.sub("", code)
        self.unsupported = self._restore(found[0]) if (found := _UNSUPPORTED.search(code)) else ""
        self.body = self._restore(_NEEDLESS_SPACE.sub("", code))

    def _restore(self, code: str) -> str:
        return re.sub(r"\0(\d+)\0", lambda match: self._literals[int(match[1])], code)


_parsed = functools.lru_cache(maxsize=1024)(_Source)


@functools.cache
def _beside(module: Path, target: str) -> Path:
    return Path(os.path.normpath(module.parent / target))


@dataclass
class _Module:
    variable: str
    exports: dict[str, str] = field(default_factory=dict)
    """The expression for each exported name."""


class _Linker:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.scripts: list[str] = []
        self.modules: dict[Path, _Module] = {}
        self.chain: list[Path] = []
        """The modules being read, each imported by the one before."""

    def add(self, path: Path) -> _Module:
        if path in self.chain:
            cycle = [*self.chain[self.chain.index(path) :], path]
            raise RooflabError(f"import cycle: {' -> '.join(map(self._label, cycle))}")
        if path not in self.modules:
            if not path.is_file():
                raise self._error(f"cannot find the module {self._label(path)}")
            self.modules[path] = _Module(f'$modules["{self._label(path)}"]')
            self.chain.append(path)
            self.scripts.append(self._script(path, self.modules[path]))
            self.chain.pop()
        return self.modules[path]

    def _script(self, path: Path, module: _Module) -> str:
        source = _parsed(path.read_text(encoding="utf-8-sig"))
        imports: list[str] = []
        for keyword, names, target in source.froms:
            variable, bound = self._bindings(path, target, names)
            if keyword == "export":
                module.exports |= {name: f"{variable}.{theirs}" for name, theirs in bound.items()}
            else:
                pairs = (name if name == x else f"{x}:{name}" for name, x in bound.items())
                imports.append(f"const{{{','.join(pairs)}}}={variable};")
        module.exports |= {name: name for name in source.exported}
        if source.unsupported:
            raise self._error(
                f"cannot link `{source.unsupported}`: use "
                '`import { name } from "./file.js"` and `export const`, `class` or `function`'
            )
        exports = ",".join(k if k == v else f"{k}:{v}" for k, v in module.exports.items())
        body = "".join(imports) + source.body
        return f"{module.variable}??=(()=>{{{body}\nreturn{{{exports}}}}})();\n"

    def _bindings(self, path: Path, target: str, names: str) -> tuple[str, dict[str, str]]:
        """For `{ names } from target`: that module's variable, and its name for each new name."""
        if not target.startswith(("./", "../")):
            raise self._error(f'cannot link "{target}": an import must start with ./ or ../')
        dependency = self.add(_beside(path, target))
        bindings = {}
        for entry in filter(None, map(str.strip, names.split(","))):
            match = _SPECIFIER.fullmatch(entry)
            if not match or match[1] not in dependency.exports:
                raise self._error(f"{target} does not export {match[1] if match else entry}")
            bindings[match[2] or match[1]] = match[1]
        return dependency.variable, bindings

    def _label(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def _error(self, problem: str) -> RooflabError:
        return RooflabError(f"{self._label(self.chain[-1])}: {problem}" if self.chain else problem)


def link(entry: Path, registry: str = "{}") -> str:
    """One strict script that runs `entry` after its dependencies, and defines no global.

    Each module keeps its own scope. Comments and needless spaces are dropped. `registry`
    is an expression for the object that holds the modules, if later scripts are to share them.
    """
    entry = entry.resolve()
    linker = _Linker(entry.parent)
    linker.add(entry)
    return f"{_wrapped(linker.scripts, registry)};\n"


def link_later(entry: Path, first: Path, registry: str, *also: Path) -> str:
    """An expression for the exports of `entry`, to run once those for `first` and `also` have.

    A module that several such scripts hold runs once, and they share its state.
    """
    linker = _Linker(first.resolve().parent)
    for earlier in (first, *also):
        linker.add(earlier.resolve())
    linker.scripts.clear()
    module = linker.add(entry.resolve())
    return _wrapped([*linker.scripts, f"return {module.variable};\n"], registry)


def _wrapped(scripts: list[str], registry: str) -> str:
    return f'(($modules) => {{\n"use strict";\n{"".join(scripts)}}})({registry})'
