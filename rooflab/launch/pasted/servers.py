"""Find the servers that a script, a Compose file or a Kubernetes manifest starts."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rooflab.catalog.launch_flags import FlagTable, flag_tables
from rooflab.launch.pasted.shell import ASSIGNMENT, Scope, Script, Statement, expanded
from rooflab.launch.pasted.trees import Node, read_trees
from rooflab.launch.pasted.words import Span, Word

MAX_NESTING = 4
_NOT_WRAPPERS = re.compile(
    r"echo|printf|[ep]?grep|rg|pkill|killall|which|man|pip3?|cmake|make|ls|cp|mv|ln|chmod|cd|git"
    r"|INFO|DEBUG|WARNING|ERROR|File"
)
_MANIFEST = re.compile(r"^[ \t-]{0,80}\"?(command|args|entrypoint|image)\"?:", re.MULTILINE)
_EXEC_FORM = re.compile(r"^(ENTRYPOINT|CMD) +(\[[^\]]{0,20000}\])", re.MULTILINE)
_OTHER_PROGRAM = re.compile(r"(\S{0,100}/)?(vllm|bench|python[\d.]*|(ba)?sh|ray)|-l?c")
_CONTAINER_TOOLS = {"docker", "podman", "nerdctl", "apptainer", "singularity"}


@dataclass
class Server:
    table: FlagTable
    program: Word
    """The last word before the server's arguments."""
    words: list[Word]
    environment: dict[str, Word]
    """The words that set variables, such as `NAME=value`."""
    files: dict[str, Word]
    wrapper: list[Word]
    spans: list[Span] = field(default_factory=list)
    """The parts of the text that it needs."""


@functools.cache
def _any_server() -> re.Pattern[str]:
    tables = flag_tables().values()
    patterns = [pattern for table in tables for pattern in (table.program, table.image) if pattern]
    return re.compile(
        "|".join(patterns).replace(" serve", r"(\.exe)?\W{1,200}(args\W{1,200})?serve")
    )


def mentions_server(text: str) -> bool:
    return bool(_any_server().search(text))


def file_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def find_servers(text: str) -> list[Server]:
    source = Word.whole(text)
    found = list(_in_manifest(source)) if _MANIFEST.search(text) else []
    return found or list(_in_dockerfile(source)) or list(_in_script(source, Scope(), {}, 0))


def _in_script(source: Word, scope: Scope, files: dict[str, Word], depth: int) -> Iterator[Server]:
    needed: list[Span] = []
    written: dict[str, Span] = {}
    for statement in Script(source, scope).statements():
        if statement.only_assigns:
            needed.append(statement.span)
            continue
        name, body = _written_file(statement)
        if name and body:
            files, written[name] = {**files, name: body}, statement.span
            scope.spend(len(files))
        servers = list(_in_words(statement.words, scope, files, depth))
        if statement.heredoc and depth < MAX_NESTING and mentions_server(statement.heredoc.text):
            servers += _in_script(statement.heredoc, scope.inner(), files, depth + 1)
        for server in servers:
            named = {file_name(word.text).rpartition("=")[2] for word in server.words}
            scope.spend(len(needed))
            spans = [*needed, *(written[name] for name in named & written.keys()), statement.span]
            spans = [(source.start, source.end)] if statement.follows_branch else spans
            yield replace(server, spans=sorted(set(spans)))


def _written_file(statement: Statement) -> tuple[str, Word | None]:
    texts = [word.text for word in statement.words]
    name = file_name(texts[-1] if "tee" in texts else statement.output)
    if statement.heredoc or len(texts) < 2 or texts[0] not in ("echo", "printf"):
        return name, statement.heredoc
    body, parts, done = statement.words[-1], [], 0
    for match in re.finditer(r"\\n", body.text):
        parts += [body.part(done, match.start()), body.part(*match.span()).standing_for("\n")]
        done = match.end()
    return name, Word.joined([*parts, body.part(done)], body.start, body.end)


def _in_words(
    words: list[Word], scope: Scope, files: dict[str, Word], depth: int
) -> Iterator[Server]:
    if not words or _NOT_WRAPPERS.fullmatch(words[0].text):
        return
    if not mentions_server(" ".join(word.text for word in words)):
        return
    scope = scope.inner()
    names = [file_name(word.text).removesuffix(".exe") for word in words]
    by_image: Server | None = None
    for i, word in enumerate(words):
        is_name = i > 0 and names[i - 1] in ("--name", "--job-name", "-J", "-s", "-S", "-n")
        for table in () if is_name else flag_tables().values():
            match = re.match(rf"(?:{table.program})(?!\S)", " ".join(names[i : i + 2]))
            if match and " " not in names[i] and names[i + 1 : i + 2] != ["disaggregated"]:
                last = i + match[0].count(" ")
                rest = words[last + 1 :]
                yield Server(table, words[last], rest, scope.assignments, files, words[:i])
                return
            is_image = table.image and re.search(table.image, word.text) and "=" not in word.text
            if is_image and _CONTAINER_TOOLS.intersection(names[:1] + names[1:i][:8]):
                rest = words[i + 1 :]
                rest = rest[1:] if rest and rest[0].text == "serve" else rest
                by_image = Server(table, word, rest, scope.assignments, files, words[:i])
        if " " in word.text and mentions_server(word.text) and depth < MAX_NESTING:
            script = word.part(len("--wrap=")) if word.text.startswith("--wrap=") else word
            for server in _in_script(script, scope, files, depth + 1):
                by_image = None
                yield replace(server, wrapper=words[:i] + server.wrapper)
        elif not by_image:
            scope.assign(word.part(len("--env=")) if word.text.startswith("--env=") else word)
    if by_image and not any(_OTHER_PROGRAM.fullmatch(word.text) for word in by_image.words[:1]):
        yield by_image


def _items(node: Node | None, scope: Scope) -> list[Word]:
    lists = node.children if node else []
    return [expanded(replace(item.scalar, is_item=True), scope) for item in lists if item.scalar]


def _in_manifest(source: Word) -> Iterator[Server]:
    nodes = [node for tree in read_trees(source) for node in tree.walk()]
    files = {
        node.name: node.scalar
        for node in nodes
        if node.scalar and node.name.endswith(("ml", "json"))
    }
    shared = Scope()
    for node in nodes:
        parts = [part for name in ("entrypoint", "command", "args") if (part := node.get(name))]
        image = node.get("image")
        if not parts and not image:
            continue
        scope = _environment(node, shared.inner())
        words: list[Word] = []
        scripts: list[Server] = []
        for part in parts:
            if part.scalar:
                scripts += _in_script(part.scalar, scope.inner(), files, 1)
                statements = Script(part.scalar, scope.inner()).statements()
                words += [word for statement in statements for word in statement.words]
            words += _spaced(_items(part, scope), scope)
        if image and image.scalar:
            words = [image.scalar.standing_for("docker"), expanded(image.scalar, scope), *words]
        is_script = any(part.scalar and mentions_server(part.scalar.text) for part in parts[-1:])
        for server in (is_script and scripts) or _in_words(words, scope, files, 1):
            yield replace(server, spans=[(0, source.end)])


def _spaced(items: list[Word], scope: Scope) -> Iterator[Word]:
    """People also write a flag and its value as one item."""
    for item in items:
        if re.match(r"--?[\w.-]+ ", item.text):
            yield from (w for each in Script(item, scope).statements() for w in each.words)
        else:
            yield item


def _environment(container: Node, scope: Scope) -> Scope:
    given = container.get("environment") or container.get("env")
    for entry in given.children if given else ():
        name, value = (
            (entry.get("name"), entry.get("value")) if entry.children else (entry.key, entry)
        )
        if not value or not value.scalar:
            continue
        word = expanded(value.scalar, scope)
        if name and name.scalar:
            parts = [name.scalar, name.scalar.standing_for("="), word]
            word = Word.joined(parts, (entry.key or entry).raw.start, entry.end)
        if ASSIGNMENT.match(word.text):
            scope.assign(replace(word, is_item=True))
    return scope


def _in_dockerfile(source: Word) -> Iterator[Server]:
    forms = {match[1]: match.span(2) for match in _EXEC_FORM.finditer(source.text)}
    if not forms:
        return
    scope = Scope()
    statements = [each.words for each in Script(source, scope).statements()]
    bases = [words[1] for words in statements if len(words) > 1 and words[0].text == "FROM"]
    words = [word for base in bases[-1:] for word in (base.standing_for("docker"), base)]
    for name in ("ENTRYPOINT", "CMD"):
        array = source.part(*forms.get(name, (0, 0)))
        for tree in read_trees(replace(array, text=array.text.replace("\\\n", " \n"))):
            words += _items(tree, scope)
    for server in _in_words(words, scope, {}, 1):
        yield replace(server, spans=[(0, source.end)])
