"""Both trace readers' answers, in one shape."""

import json
from pathlib import Path

from parity.run_deno import deno
from rooflab.catalog import load_catalog
from rooflab.estimate.result import jsonable
from rooflab.profiles.pytorch.inferred_settings import aliases, infer_settings
from rooflab.profiles.pytorch.report import measured, notes
from rooflab.profiles.pytorch.rules import rules


def in_javascript(cases=(), names=()):
    request = {
        "rules": rules(),
        "aliases": aliases(load_catalog()),
        "cases": [[str(path) for path in paths] for paths in cases],
        "names": list(names),
    }
    script = Path(__file__).with_suffix(".js")
    return json.loads(deno("--allow-read", script, stdin=json.dumps(request)))


def as_the_browser_has_it(result):
    ranks = jsonable(result.ranks)
    for plain, rank in zip(ranks, result.ranks, strict=True):
        for each, group in zip(plain["groups"], rank.groups, strict=True):
            each["_timeline"] = group._timeline
    rank, group = result.rank, result.group
    return {
        "ranks": ranks,
        "inferred": infer_settings(rank, group, result.ranks, rank.file, aliases(load_catalog())),
        "measured": measured(group),
        "notes": notes(result.ranks, rank, group),
    }
