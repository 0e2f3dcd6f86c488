"""Reads and checks the bundled specs and their tables. This runs only to fill the cache."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rooflab.catalog.calibration import calibration_tables
from rooflab.catalog.catalog import Catalog
from rooflab.catalog.deployment import LaunchRule
from rooflab.catalog.engine import base_engines, dispatching_to_deepgemm, library_engine
from rooflab.catalog.entry import Entry
from rooflab.catalog.launch_flags import flag_tables
from rooflab.catalog.model import ModelSpec
from rooflab.catalog.reading import entry_of, extended, read_all
from rooflab.catalog.spec import Source, Strict
from rooflab.formula import DenseTable
from rooflab.physics.inference import engine_limits
from rooflab.physics.system import formats
from rooflab.resources import data_dir, parse_yaml

_FOLDERS = ("models", "gpus", "architectures", "topologies", "engines")


def read_bundled() -> Catalog:
    root = data_dir("specs")
    paths = (path for folder in _FOLDERS for path in (root / folder).glob("*.yaml"))
    tables: dict[str, Any] = {
        **formats.TABLES,
        "engine.limits": _limit_table(),
        "engine.library_profile": [base_engines().index(library_engine())],
        "engine.dispatches_to_deepgemm": dispatching_to_deepgemm(),
        **calibration_tables(),
    }
    dense = {name: DenseTable(rows) for name, rows in tables.items()}
    empty = Catalog([], [], [], [], [], dense)
    return extended(empty, read_all(paths, is_bundled=True))


def read_more_models() -> list[Entry[ModelSpec]]:
    paths = (data_dir("specs") / "models" / "more").glob("*.yaml")
    return [entry_of(each) for each in read_all(paths, is_bundled=True)]


def _limit_table() -> list[list[int]]:
    """Has for each engine profile and limit 0, or 1 for every model, or the key of one model."""

    def entry(given: Any) -> Any:
        return engine_limits.shape_key(*given["shape"]) if isinstance(given, dict) else bool(given)

    limits = parse_yaml((data_dir("specs") / "launch" / "limits.yaml").read_text("utf-8"))
    return [
        [entry(limits[profile].get(name)) for name in engine_limits.NAMES]
        for profile in base_engines()
    ]


class _LaunchFile(Strict):
    sources: tuple[Source, ...] = ()
    rules: list[LaunchRule]


def read_launch_rules() -> dict[str, list[LaunchRule]]:
    paths = sorted((data_dir("specs") / "launch").glob("*.yaml"))
    rules = {
        path.stem: _LaunchFile(**parse_yaml(path.read_text("utf-8"))).rules
        for path in paths
        if path.stem != "limits"
    }
    for engine, table in flag_tables().items():
        rules[engine] = [
            replace(rule, args=table.spelt(rule.args), config=table.spelt(rule.config))
            for rule in rules[engine]
        ]
    return rules
