"""The linked evaluator runs as a classic script in a page opened from a file."""

import json
import shutil

from rooflab.formula import at, named, variable
from rooflab.formula.tape import Tape
from rooflab.publish.linker import link
from rooflab.resources import data_dir


def test_a_page_evaluates_and_prints_a_tape(browser, tmp_path):
    x = variable("x")
    tape = Tape()
    node = tape.add(at(named("square", x * x) + 1, x=x + 1))
    shutil.copytree(data_dir("templates") / "js" / "formula", tmp_path / "formula")
    (tmp_path / "main.js").write_text(f"""
        import {{ Evaluator }} from "./formula/evaluate.js";
        import {{ Tape }} from "./formula/tape.js";
        import {{ explain }} from "./formula/explain.js";
        const tape = new Tape({json.dumps(tape.to_json())});
        const evaluator = new Evaluator(tape, {{ variables: {{ x: 2 }} }});
        const {{ value, parts }} = explain(evaluator, {node});
        document.title = `${{parts.map((part) => part.name ?? part).join("")}} = ${{value}}`;
    """)
    (tmp_path / "app.js").write_text(link(tmp_path / "main.js"), encoding="utf-8")
    (tmp_path / "index.html").write_text('<meta charset="utf-8"><script src="app.js"></script>')
    with browser.new_page() as page:
        page.goto((tmp_path / "index.html").as_uri())
        assert page.title() == "square + 1 = 10"
