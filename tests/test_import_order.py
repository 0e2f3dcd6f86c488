"""Each part of the package imports only from those above it in docs/architecture.md."""

import ast
import re
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ORDER = [
    *("errors", "resources", "workers", "formula", "physics", "text", "outputs"),
    *("catalog", "lab", "tables", "simulate", "measure", "publish", "__init__", "cli", "__main__"),
]
"""`physics` is above `text` because it holds none, and `__init__` is the public API."""


def imports():
    """Each file, its part and a module that it imports, inside functions too."""
    for path in sorted((ROOT / "rooflab").rglob("*.py")):
        name = path.relative_to(ROOT)
        part = name.parts[1].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((name, part, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{name}: write the import from `rooflab`"
                yield from ((name, part, f"{node.module}.{alias.name}") for alias in node.names)


def test_no_part_imports_from_below():
    wrong = []
    for name, part, module in imports():
        package, target, *_ = *module.split("."), ""
        target = target if target in ORDER else "__init__"
        if package == "rooflab" and ORDER.index(target) > ORDER.index(part):
            wrong.append(f"{name} imports {module}")
    assert wrong == []


def test_every_library_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = [needs for name, needs in project["optional-dependencies"].items() if name != "dev"]
    declared = {
        re.match(r"[\w-]+", need)[0].replace("-", "_")
        for needs in (project["dependencies"], *optional)
        for need in needs
    }
    used = {module.partition(".")[0] for *_, module in imports()} - sys.stdlib_module_names
    assert {"pyyaml" if name == "yaml" else name for name in used} - declared == {"rooflab"}
