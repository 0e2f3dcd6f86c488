"""`rooflab plan`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

import click

import rooflab
from rooflab.cli import flags
from rooflab.cli.answer import gpu_label, print_notes, print_result
from rooflab.cli.output import print_line, print_table
from rooflab.lab.planning import OPTIONS, Plan
from rooflab.lab.recipes import Candidate
from rooflab.text import quantity, say

_ROWS = 8
_COLUMNS = {
    "replicas": None,
    "concurrency": None,
    "max_running": None,
    "tokens_per_s_per_gpu": "",
    "tokens_per_s_per_user": "",
    "stall_s": "s",
    "ttft_s": "s",
    "cost_per_million_tokens": "",
    "joules_per_token": "",
}
"""With their units. A count has none."""


@click.command("plan", help=say("command.plan"))
@flags.setup
@click.option("--vs", metavar="GPU", help=say("cli.plan.vs_help"))
@flags.inputs(OPTIONS.values(), concurrency=None)
@click.option("--all", "every", is_flag=True, help=say("cli.plan.all_help"))
@flags.explain
@flags.specs
@flags.output
def plan_command(
    as_json: bool, pick: str | None, explain: str | None, depth: int, every: bool, **options: Any
) -> None:
    r = rooflab.plan(**flags.given(options))
    readable = partial(_print_plan, every=every)
    print_result(r, readable, as_json=as_json, pick=pick, explain=explain, depth=depth)


def _price(price: float, is_example: bool) -> str:
    amount = f"{price:.2f}" if round(price, 2) == price else f"{price:g}"
    return say("plan.example_price" if is_example else "plan.price", price=f"${amount}")


def _deployment(layout: str, replicas: int) -> str:
    """Such as "2 × tp4", since the users beside it are those of every replica."""
    return f"{replicas} × {layout}" if replicas > 1 else layout


def _missed(r: Plan, gpu: str, fits: bool) -> str:
    key = "plan.too_slow" if fits else "plan.too_small"
    return say(key, model=r.model, hardware=f"{r.gpus} × {gpu}")


def _print_plan(r: Plan, every: bool) -> None:
    basis = say(f"choice.basis.{r.basis}")
    gpu = gpu_label(r.hw, r.uncalibrated)
    print_line(f"{r.model} · {r.gpus} × {gpu} · {r.topology} · {r.engine} · {basis}")
    load = say("cli.plan.load", isl=f"{r.isl:,}", osl=f"{r.osl:,}", speed=f"{r.min_speed:g}")
    ttft = [say("cli.plan.ttft", ttft=quantity(r.max_ttft, "s"))] if r.max_ttft else []
    print_line("; ".join([load, *ttft, _price(r.price, r.price_is_example)]) + "\n")
    if r.closest:
        print_line(_missed(r, r.hw, r.fits))
        print_line(say("plan.closest", layout=r.closest.layout, why=r.closest.why))
        print_line(say("plan.enough", **r.enough) if r.enough else say("plan.never_enough"))
    else:
        best = r.candidates[0]
        layout = _deployment(best.layout, best.replicas)
        print_line(
            say(
                "cli.plan.best",
                layout=layout,
                users=f"{best.users:,}",
            )
            + " "
            + say(f"plan.limited.{best.limit}")
        )
    _print_versus(r)
    print_line()
    if r.candidates:
        _print_recipes(r.candidates if every else r.candidates[:_ROWS])
    _print_rejected(r, every)
    _print_alternatives(r, every)
    commands = {"both": r.launch, **(r.worker_launch if every else {})}
    for role, launch in commands.items():
        if launch:
            engine = f"{launch.engine} {launch.version}"
            print_line(
                "\n".join(
                    [say(f"plan.launch.{role}", engine=engine), launch.command, *launch.notes, ""]
                )
            )
    print_notes(r, say("plan.economics_note"))


def _cells(recipe: Candidate) -> list[str]:
    figures = [(getattr(recipe, name), unit) for name, unit in _COLUMNS.items()]
    shown = [f"{value:,}" if unit is None else quantity(value, unit) for value, unit in figures]
    return [say(f"plan.limit.{recipe.limit}"), *shown]


def _header(*first: str) -> list[str]:
    return [*first, *(say(f"plan.column.{name}") for name in ("limit", *_COLUMNS))]


def _print_recipes(recipes: Sequence[Candidate]) -> None:
    rows = ([recipe.layout, *_cells(recipe)] for recipe in recipes)
    print_table(_header(say("input.layout")), rows, left=2)


def _print_versus(r: Plan) -> None:
    if not r.vs:
        return
    best, other = r.vs["best"], gpu_label(r.vs["hw"], r.vs["uncalibrated"])
    if not best:
        print_line(_missed(r, other, r.vs["fits"]))
        return
    figures = {
        "users": f"{best.users:,}",
        "layout": _deployment(best.layout, best.replicas),
        "cost": f"${quantity(best.cost_per_million_tokens)}",
        "price": _price(r.vs["price"], r.vs["price_is_example"]),
    }
    print_line(say("cli.plan.other", other=other, **figures))
    if r.candidates:
        ratio, price = (quantity(r.vs[f"break_even_{name}"]) for name in ("ratio", "price"))
        verdict = "cheaper" if r.vs["cost_ratio"] < 1 else "dearer"
        names = {"other": other, "gpu": r.hw, "ratio": f"{ratio}×", "price": f"${price}"}
        example = r.price_is_example or r.vs["price_is_example"]
        opening = say("plan.at_examples") if example else ""
        print_line(
            opening + say(f"plan.{verdict}", cost=f"{quantity(r.vs['cost_ratio'])}×", **names)
        )


def _print_rejected(r: Plan, every: bool) -> None:
    if every and r.rejected:
        rows = ([each.layout, each.why] for each in r.rejected)
        print_table([say("input.layout"), say("plan.column.why")], rows, left=2)
    elif r.rejected:
        counts = Counter(each.reason for each in r.rejected)
        parts = ", ".join(f"{say(f'plan.reason.{name}')}: {n}" for name, n in counts.items())
        print_line(say("cli.plan.rejected", counts=parts) + "\n")


def _print_alternatives(r: Plan, every: bool) -> None:
    if every and r.variants:
        titles = (say(f"input.{name}") for name in ("prefill_mode", "chunk", "overlap"))
        rows = ([v.prefill_mode, f"{v.chunk:,}", v.overlap, *_cells(v)] for v in r.variants)
        print_table(_header(*titles), rows, left=4)
    if pair := r.disaggregated:
        figures = {
            "ratio": quantity(pair.worker_ratio),
            "matched": quantity(pair.matched_tokens_per_s_per_gpu),
            "throughput": quantity(pair.tokens_per_s_per_gpu),
            "ttft": quantity(pair.ttft_s, "s"),
            "transfer": quantity(pair.transfer_s, "s"),
        }
        print_line(say("cli.plan.disaggregated", **vars(pair), **figures) + "\n")
