"""Run the manual's examples again and rewrite their output: `make docs`.

In a `console` block, a line that starts with `$ ` is a `rooflab` or `cat` command. In a `pycon`
block, a line that starts with `>>> ` is Python. Any other line is output.

To trim long output, list the paragraphs to keep after the block's language: `console show=1,3:5`
keeps the first paragraph and five lines of the third. An ellipsis marks what is left out. Show no
float in full, because its last digits can differ between CPUs.
"""

import contextlib
import io
import re
import shlex
import shutil
import tempfile
import textwrap
from pathlib import Path

from click.testing import CliRunner

from rooflab.cli import main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [*sorted(ROOT.glob("docs/*.md")), ROOT / "specs/measurements/README.md"]
INPUT_FOLDERS = ("docs/examples", "specs/measurements")
LINE_WIDTH = 110
BLOCK = re.compile(r"^(```(?:console|pycon)(?: show=(\S+))?\n)(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (?:.*\\\n)*.*|^>>> .*(?:\n\.\.\. .*)*", re.MULTILINE)


def run_shell(command: str) -> str:
    program, *args = shlex.split(command.removeprefix("$ ").replace("\\\n", ""))
    if program == "cat":
        return Path(*args).read_text(encoding="utf-8")
    if program != "rooflab":
        raise ValueError(f"an example can only run rooflab or cat: {command}")
    return CliRunner().invoke(main, args, prog_name=program, catch_exceptions=False).output


def run_python(statement: str, variables: dict[str, object]) -> str:
    source = re.sub(r"^(>>>|\.\.\.) ", "", statement, flags=re.MULTILINE)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(compile(source + "\n", "<example>", "single"), variables)
    return output.getvalue()


def trim(output: str, show: str) -> str:
    paragraphs = [each.splitlines() for each in output.strip("\n").split("\n\n")]
    kept = [["…"] for _ in paragraphs]
    for choice in show.split(","):
        number, _, limit = choice.partition(":")
        lines = paragraphs[int(number) - 1]
        is_cut = limit and len(lines) > int(limit)
        kept[int(number) - 1] = [*lines[: int(limit)], "…"] if is_cut else lines
    return re.sub(r"…(\n\n…)+", "…", "\n\n".join("\n".join(lines) for lines in kept))


def wrap(line: str) -> str:
    """Break a long sentence, so that the page does not scroll sideways. Tables stay as they are."""
    is_sentence = "  " not in line
    if is_sentence:
        return textwrap.fill(line, LINE_WIDTH, break_long_words=False, break_on_hyphens=False)
    return line


def refreshed(page: str) -> str:
    """The page with today's output. Its examples run in order, in a copy of their input files."""
    variables: dict[str, object] = {}

    def run_block(block: re.Match[str]) -> str:
        fence, show, body = block.groups()
        lines = []
        for command in COMMAND.findall(body):
            output = run_shell(command) if command[0] == "$" else run_python(command, variables)
            output = trim(output, show) if show else output.rstrip()
            lines += [command, *(wrap(line.rstrip()) for line in output.splitlines())]
        return fence + "\n".join([*lines, "```"])

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for inputs in INPUT_FOLDERS:
            shutil.copytree(ROOT / inputs, inputs)
        return BLOCK.sub(run_block, page)


if __name__ == "__main__":
    for path in PAGES:
        before = path.read_text(encoding="utf-8")
        if (after := refreshed(before)) != before:
            path.write_text(after, encoding="utf-8")
            print(f"Rewrote {path.relative_to(ROOT)}. Check the text that reads its examples.")
