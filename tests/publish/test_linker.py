import pytest

from parity.run_deno import deno
from rooflab.errors import RooflabError
from rooflab.publish.linker import link, link_later


def linked(folder, **modules):
    """Link main.js. A name such as lib_a stands for lib/a.js."""
    for name, text in modules.items():
        path = folder / f"{name.replace('_', '/')}.js"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return link(folder / "main.js")


def printed(script):
    """What a script prints when run as a classic one, in the global scope."""
    return deno("-", stdin=f"(0, eval)({script!r});").splitlines()


def test_modules_run_once_each_dependencies_first_in_their_own_scopes(tmp_path):
    script = linked(
        tmp_path,
        main="""
            import {
              Box, // a class
              later,
              twice as double,
            } from "./lib/a.js";
            import { base } from './base.js'
            const own = "main";
            console.log(own, double(base), new Box().size, typeof globalThis.base);
            later().then(console.log);
        """,
        lib_a="""
            import { base as unit } from "../base.js";
            const own = "a";
            console.log(own);
            export function twice(x) { return 2 * x; }
            export class Box { size = unit + 1; }
            export async function later() { return "later"; }
        """,
        base='const own = "base";\nconsole.log(own);\nexport const base = 21;',
    )
    assert printed(script) == ["base", "a", "main 42 22 undefined", "later"]


def test_a_name_can_be_passed_on(tmp_path):
    script = linked(
        tmp_path,
        main='import { b } from "./middle.js";\nconsole.log(...b());',
        middle='export { a as b } from "./last.js";',
        last="export function* a() { yield 5; }",
    )
    assert printed(script) == ["5"]


def test_the_script_is_strict(tmp_path):
    script = linked(tmp_path, main="console.log((function () { return this; })());")
    assert printed(script) == ["undefined"]


def test_comments_go_and_literals_stay(tmp_path):
    script = linked(
        tmp_path,
        main=r"""
/**
 * SECRET: it's `odd
 * @typedef {import("./types.js").T} T
 */
// SECRET import x from "y"
const half = /** @type {SECRET} */ (8) / 2 / 2; // SECRET
console.log("a // b", 'c /* d */', /[/*"`]\//.source, half, { import: 1 }.import);
console.log(`
  // kept ${[1].map((n) => { return `<${n}>`; }) /* SECRET */}

import { z } from "./z.js";`);
""",
    )
    assert "SECRET" not in script
    assert printed(script) == [
        r'a // b c /* d */ [/*"`]\/ 2 1',
        "",
        "  // kept <1>",
        "",
        'import { z } from "./z.js";',
    ]


def test_the_script_does_not_depend_on_where_the_modules_lie(tmp_path):
    modules = {"main": 'import { a } from "./a.js";', "a": "export const a = 1;"}
    assert linked(tmp_path / "one", **modules) == linked(tmp_path / "two", **modules)


def test_a_cycle_is_spelled_out(tmp_path):
    with pytest.raises(RooflabError, match=r"import cycle: a\.js -> b\.js -> a\.js"):
        linked(
            tmp_path,
            main='import { a } from "./a.js";',
            a='import { b } from "./b.js";\nexport const a = 1;',
            b='import { a } from "./a.js";\nexport const b = 1;',
        )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('import { hidden } from "./a.js";', "./a.js does not export hidden"),
        ('import { a } from "./absent.js";', "cannot find the module absent.js"),
        ('import { a } from "package";', "must start with ./ or ../"),
        ('import a from "./a.js";', 'cannot link `import a from "./a.js";`'),
        ('import * as all from "./a.js";', "cannot link `import * as all"),
        ('import "./a.js";', "cannot link `import"),
        ('const a = import("./a.js");', "cannot link `const a = import("),
        ("console.log(import.meta.url);", "cannot link `console.log(import.meta"),
        ("export default 1;", "cannot link `export default"),
        ("export let count = 0;", "cannot link `export let"),
        ("export const { x } = {};", "cannot link `export const {"),
        ('export * from "./a.js";', "cannot link `export *"),
    ],
)
def test_an_error_names_the_file_and_the_cause(tmp_path, line, message):
    with pytest.raises(RooflabError, match=r"^main\.js: ") as error:
        linked(tmp_path, main=line, a="const hidden = 1;\nexport const a = 1;")
    assert message in str(error.value)


def test_later_scripts_share_modules_with_the_first_and_with_each_other(tmp_path):
    page = 'import { seen } from "./state.js";\nimport { id } from "./view.js";\n'
    linked(
        tmp_path,
        state="export const seen = [];",
        view='import { seen } from "./state.js";\nexport const id = seen.push("view");',
        main='import { seen } from "./state.js";\nseen.push("main");',
        a=f"{page}export const told = [id, ...seen];",
        b=f"{page}export const told = [id, ...seen];",
    )
    main, registry = tmp_path / "main.js", "(globalThis.kept ??= {})"
    later = [link_later(tmp_path / f"{name}.js", main, registry) for name in "ab"]
    script = link(main, registry) + "".join(f"console.log(...{each}.told);" for each in later)
    assert printed(script) == ["2 main view"] * 2
    assert '"main"' not in later[0]
