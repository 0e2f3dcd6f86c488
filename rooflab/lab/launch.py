"""An engine's launch command, from its rules: the twin of templates/js/plan/launch.js."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rooflab.catalog.deployment import CONDITION, LaunchRule, launch_rules
from rooflab.formula import Bindings, Evaluator
from rooflab.lab.serving import OPTIONS
from rooflab.lab.setup import Setup
from rooflab.physics import launch
from rooflab.physics.formats import CACHE_FORMATS, KV_FORMAT
from rooflab.text import PLACEHOLDER, say


@dataclass(frozen=True)
class Launch:
    engine: str
    version: str
    command: str
    """For a POSIX shell. It starts one replica or worker."""
    notes: list[str]


def _facts(setup: Setup, bindings: Bindings, role: str) -> dict[str, str]:
    value = Evaluator(bindings.but(context=1))

    def text(number: float) -> str:
        return f"{number:.9f}".rstrip("0").rstrip(".")

    options = {name: float(value(entry.value)) for name, entry in OPTIONS.items()}
    hub = setup.model.hf_ids
    return {
        **{
            name: OPTIONS[name].choices[int(number)] if OPTIONS[name].choices else text(number)
            for name, number in options.items()
        },
        **{name: text(float(value(fact))) for name, fact in launch.FACTS.items()},
        "cache": list(CACHE_FORMATS)[int(value(KV_FORMAT))],
        # A leading dash would make the name a flag.
        "model": re.sub("^-", "./-", hub[0]) if hub else f"/path/to/{setup.model.id}",
        "on_hub": "1" if hub else "0",
        "hw": setup.gpu.id,
        "role": role,
        "file": "config.yaml" if role == "both" else f"{role}.yaml",
    }


def _holds(condition: str, facts: Mapping[str, str]) -> bool:
    ((name, test, value),) = re.findall(CONDITION, condition)
    if test == ">":
        return float(facts[name]) > float(value)
    return bool(facts[name] == value) is (test == "=")


def applied(every: Iterable[LaunchRule], facts: Mapping[str, str]) -> tuple[str, list[str]]:
    """The shell text and the notes of the rules that hold."""

    def filled(template: str) -> str:
        return PLACEHOLDER.sub(lambda match: facts.get(match[1], match[0]), template)

    rules = [rule for rule in every if all(_holds(condition, facts) for condition in rule.when)]
    lines = [shlex.join(map(filled, r.args.split())) for r in rules if r.args]
    config = [filled(rule.config) for rule in rules if rule.config]
    written = [f"cat > {facts['file']} <<'EOF'", *config, "EOF"] if config else []
    notes = dict.fromkeys(say(f"launch_note.{rule.note}", **facts) for rule in rules if rule.note)
    return "\n".join([*written, " \\\n  ".join(lines)]), list(notes)


def launch_of(setup: Setup, bindings: Bindings, role: str = "both") -> Launch:
    """The command for one benchmark's bindings. `role` is `both`, `prefill` or `decode`."""
    rules, facts = launch_rules(setup.engine.calibrated_as), _facts(setup, bindings, role)
    return Launch(setup.engine.id, setup.engine.version, *applied(rules, facts))
