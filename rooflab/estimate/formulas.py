"""A figure's formula as an indented tree of text."""

from __future__ import annotations

from collections.abc import Iterator

from rooflab.formula import Bindings, Sym, evaluator_for
from rooflab.formula.evaluate import NO_ITEM
from rooflab.formula.explain import Term, explain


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
