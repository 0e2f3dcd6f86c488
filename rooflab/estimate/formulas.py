"""A figure's formula as an indented tree of text."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from rooflab.errors import RooflabError, suggestion
from rooflab.estimate.kernels import running
from rooflab.estimate.outputs import KernelOutputs
from rooflab.formula import Bindings, Sym, evaluator_for
from rooflab.formula.evaluate import NO_ITEM
from rooflab.formula.explain import Term, explain
from rooflab.text import say


def formula_tree(
    name: str, figure: Sym, bindings: Bindings, depth: int, item: int = NO_ITEM
) -> str:
    """Each term in names and in numbers, then its own terms, `depth` levels down, once each."""
    evaluator = evaluator_for(bindings)
    seen: set[Term] = set()

    def lines(term: Term, level: int) -> Iterator[str]:
        if term.body is None or term in seen or level == depth:
            return
        seen.add(term)
        formula = explain(evaluator, term.body, term.item, term.scope)
        if len(formula.parts) == 1 and formula.terms and formula.terms[0].name == term.name:
            yield from lines(formula.terms[0], level)
            return
        sides = (term.name, formula.symbols, formula.numbers, f"{term.value:.6g}")
        yield "  " * level + " = ".join(dict.fromkeys(sides)) + f" {term.unit}".rstrip()
        for inner in formula.terms:
            yield from lines(inner, level + 1)

    top = Term(name, "", float(evaluator.value(figure, item)), figure, evaluator.root, item)
    return "\n".join(lines(top, 0))


def explained(
    figure: str,
    figures: Mapping[str, Sym],
    kernels: Sequence[KernelOutputs],
    bindings: Bindings,
    depth: int,
) -> str:
    """The formula of one of `figures`, by default the first, or of a kernel's time."""
    if bindings.arrays:
        raise RooflabError(say("error.explain_array"))
    name = figure.removeprefix("memory.").removeprefix("parts.") or next(iter(figures))
    if name in figures:
        return formula_tree(name, figures[name], bindings, depth)
    rows = running(kernels, bindings)
    trees = [
        formula_tree(_title(kernel), kernel["figures"]["seconds"], bindings, depth, item)
        for item, kernel in rows
        if kernel["name"] == name
    ]
    if not trees:
        known = dict.fromkeys([*figures, *(kernel["name"] for _, kernel in rows)])
        fix = suggestion(name[:80], known)
        raise RooflabError(say("error.explain", name=figure[:80], fix=fix))
    return "\n".join(trees)


def _title(kernel: KernelOutputs) -> str:
    return f"{kernel['name']} ({kernel['phase']})" if "phase" in kernel else kernel["name"]
