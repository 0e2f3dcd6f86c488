"""Puts a seeded sweep of our commands to the engines, and fails if one is refused."""

from __future__ import annotations

import itertools
import json
import os
import random
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from engine_checks import serving_cases, training_cases
from engine_checks.case import CAPABILITIES, Case
from engine_checks.comparison import differences
from rooflab.catalog import load_catalog

ENGINES = ("vllm", "sglang", "megatron", "torchtitan")
OUTCOMES = ("passed", "refused", "not judged")
_OFFLINE = {
    "HF_HUB_OFFLINE": "1",
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "SGLANG_HOST_IP": "127.0.0.1",
    "OMP_NUM_THREADS": "1",
}
Verdict = dict[str, Any]


def _judged(cases: list[Case], python: Path, log: Path) -> list[Verdict]:
    """For cases of one engine on one kind of GPU, since engines read the GPU when imported."""
    with tempfile.TemporaryDirectory() as name, log.open("w") as printed:
        folder = Path(name)
        jobs, verdicts = folder / "jobs.json", folder / "verdicts.json"
        jobs.write_text(json.dumps([asdict(c.job(folder / str(i))) for i, c in enumerate(cases)]))
        env = {
            "PATH": os.environ["PATH"],
            "HOME": name,
            "PYTHONPATH": str(Path(__file__).parents[1]),
        }
        words: list[str | Path] = [
            python,
            "-m",
            "engine_checks.judges",
            cases[0].engine,
            jobs,
            verdicts,
        ]
        ran = subprocess.run(words, cwd=name, env=env | _OFFLINE, stdout=printed, stderr=printed)
        if ran.returncode:
            raise click.ClickException(f"{cases[0].engine} could not be run: see {log}")
        found: list[Verdict] = json.loads(verdicts.read_text())
        return found


def _verdicts(cases: list[Case], environment: Path, jobs: int) -> list[tuple[Case, Verdict]]:
    def kind(case: Case) -> str:
        return f"{case.engine}-sm{CAPABILITIES[case.hw]}"

    def judge(group: list[Case]) -> list[tuple[Case, Verdict]]:
        verdicts = _judged(group, environment / "bin" / "python", logs / f"{kind(group[0])}.log")
        return list(zip(group, verdicts, strict=True))

    (logs := environment / "logs").mkdir(exist_ok=True)
    reachable = sorted((case for case in cases if not case.obstacle), key=kind)
    groups = [list(group) for _, group in itertools.groupby(reachable, kind)]
    with ThreadPoolExecutor(jobs) as pool:
        judged = list(itertools.chain.from_iterable(pool.map(judge, groups)))
    return judged + [(c, {"outcome": "not judged", "why": c.obstacle}) for c in cases if c.obstacle]


def _report(results: list[tuple[Case, Verdict]]) -> bool:
    """Prints what went wrong and the counts, and returns whether the check has passed."""
    counts: Counter[tuple[str, str]] = Counter()
    reasons: Counter[tuple[str, str]] = Counter()
    for case, verdict in results:
        counts[case.engine, verdict["outcome"]] += 1
        if verdict["outcome"] == "refused":
            click.echo(
                f"REFUSED {case.asked}\n  {verdict['why']} ({verdict.get('where', 'parser')})"
            )
        elif verdict["outcome"] == "not judged":
            reasons[case.engine, verdict["why"]] += 1
        elif found := list(differences(case.priced, verdict["resolved"])):
            counts[case.engine, "not as priced"] += 1
            click.echo(f"NOT AS PRICED {case.asked}\n  {'; '.join(found)}")
    for (engine, why), count in sorted(reasons.items()):
        click.echo(f"not judged: {count} of {engine}: {why}")
    columns = (*OUTCOMES, "not as priced")
    click.echo("\n" + " " * 10 + "".join(f"{name:>15}" for name in columns))
    engines = [engine for engine in ENGINES if any(case.engine == engine for case, _ in results)]
    for engine in engines:
        click.echo(f"{engine:10}" + "".join(f"{counts[engine, name]:15}" for name in columns))
    return all(counts[engine, "passed"] and not counts[engine, "refused"] for engine in engines)


@click.command(help=__doc__)
@click.argument("environment", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--seed", default=0, show_default=True)
@click.option("--plans", default=24, show_default=True, help="Random plans, with their workers.")
@click.option("--servers", default=120, show_default=True, help="Random servers and workers.")
@click.option("--steps", default=80, show_default=True, help="Random training steps.")
@click.option("--engine", "only", multiple=True, type=click.Choice(ENGINES), help="Judge only it.")
@click.option("--model", "models", multiple=True, help="Draw only this model; it can be repeated.")
@click.option("--jobs", default=2, show_default=True, help="Engines that run at once.")
def main(
    environment: Path,
    seed: int,
    plans: int,
    servers: int,
    steps: int,
    only: tuple[str, ...],
    models: tuple[str, ...],
    jobs: int,
) -> None:
    engines = set(only or ENGINES)
    catalog = load_catalog()
    drawn = [catalog.model(name) for name in models] or catalog.models
    cases: list[Case] = []
    if engines & set(serving_cases.ENGINES):
        cases += serving_cases.plans(random.Random(seed), drawn, plans)
        cases += serving_cases.servers(random.Random(seed), drawn, servers)
    if engines - set(serving_cases.ENGINES):
        cases += training_cases.steps(random.Random(seed), drawn, steps)
    cases = [case for case in cases if case.engine in engines]
    raise SystemExit(not _report(_verdicts(cases, environment, jobs)))


if __name__ == "__main__":
    main()
