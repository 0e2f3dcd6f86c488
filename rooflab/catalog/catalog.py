"""All the specs in use: the bundled ones, and any from a user's folders."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias, TypeVar

import numpy as np

from rooflab.catalog.calibration import calibration_tables
from rooflab.catalog.deployment import limit_table
from rooflab.catalog.engine import EngineSpec
from rooflab.catalog.files import read_spec
from rooflab.catalog.hardware import GPU_PROFILES, GpuSpec, TopologySpec
from rooflab.catalog.model import ModelSpec
from rooflab.catalog.spec import Spec, suggestion
from rooflab.errors import RooflabError
from rooflab.formula import Array
from rooflab.physics.system import formats
from rooflab.resources import data_dir
from rooflab.text import say

S = TypeVar("S", bound=Spec)
Name: TypeAlias = str | os.PathLike[str]
"""An id in any case, or the path of a spec file."""

_FOLDERS = ("models", "gpus", "topologies", "engines")
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Catalog:
    specs: Sequence[Spec]
    paths: Mapping[int, Path] = field(default_factory=dict)
    """Where each spec came from, by its `id()`."""

    def _all(self, schema: type[S]) -> list[S]:
        latest = {spec.id.lower(): spec for spec in self.specs if isinstance(spec, schema)}
        return sorted(latest.values(), key=lambda spec: (spec.order, spec.id))

    @functools.cached_property
    def models(self) -> list[ModelSpec]:
        return self._all(ModelSpec)

    @functools.cached_property
    def gpus(self) -> list[GpuSpec]:
        return self._all(GpuSpec)

    @functools.cached_property
    def topologies(self) -> list[TopologySpec]:
        return self._all(TopologySpec)

    @functools.cached_property
    def engines(self) -> list[EngineSpec]:
        first = {spec.id: spec for spec in reversed(self.specs) if isinstance(spec, EngineSpec)}
        return [
            engine.completed_by(first[engine.calibrated_as]) for engine in self._all(EngineSpec)
        ]

    def model(self, name: Name) -> ModelSpec:
        try:
            return _find("model", name, self.models, ModelSpec, _by_hub(self.models))
        except RooflabError:
            more = {key.lower(): spec for key, spec in _by_hub(more_models()).items()}
            more |= {spec.id.lower(): spec for spec in more_models()}
            if found := more.get(str(name).strip().lower()):
                return found
            raise

    def gpu(self, name: Name) -> GpuSpec:
        return _find("GPU", name, self.gpus, GpuSpec, {gpu.name: gpu for gpu in self.gpus})

    def topology(self, name: Name) -> TopologySpec:
        return _find("topology", name, self.topologies, TopologySpec, {})

    def engine(self, name: str) -> EngineSpec:
        """`vllm@0.19` is the engine as it sized its cache in that release."""
        name, at, release = name.partition("@") if isinstance(name, str) else (name, "", "")
        engine = _find("engine", name, self.engines, None, {e.name: e for e in self.engines})
        if at and not engine.earlier:
            raise RooflabError(say("error.no_earlier_release", engine=engine.name))
        return engine.as_of(release.strip()) if at else engine

    def engine_variables(self, engine: EngineSpec) -> dict[str, float]:
        ids = [each.id for each in self.engines]
        return {**engine.variables(), "engine_index": ids.index(engine.id)}

    @functools.cached_property
    def tables(self) -> dict[str, Array]:
        """Every table that the physics looks values up in."""
        rows = [engine.tables() for engine in self.engines]
        plain = {**formats.TABLES, **{name: [row[name] for row in rows] for name in rows[0]}}
        plain["engine.limits"] = limit_table()
        tables = {name: np.array(values, dtype=np.float64) for name, values in plain.items()}
        return {**tables, "link.profile": _link_profiles(), **calibration_tables()}


def _by_hub(models: Iterable[ModelSpec]) -> dict[str, ModelSpec]:
    return {hub_id: model for model in models for hub_id in model.hf_ids}


@functools.cache
def more_models() -> list[ModelSpec]:
    """Those that commands know by name and the site leaves out. They are read on first need."""
    found = _read_all((data_dir("specs") / "models" / "more").glob("*.yaml"))
    return [spec for _, spec in found if isinstance(spec, ModelSpec)]


def _link_profiles() -> Array:
    """Whose measured collectives stand for a GPU's: [GPU profile, on PCIe].

    Only one PCIe machine is measured, and it says nothing of a switched link.
    """
    on_pcie, switched = GPU_PROFILES.index("RTXPRO6000"), GPU_PROFILES.index("H100")
    no_link = (on_pcie, GPU_PROFILES.index("L40S"))
    own = [switched if index in no_link else index for index in range(len(GPU_PROFILES))]
    return np.array([[index, on_pcie] for index in own], dtype=np.float64)


def _find(
    what: str, name: Name, specs: Sequence[S], schema: type[S] | None, aliases: Mapping[str, S]
) -> S:
    if not isinstance(name, str | os.PathLike):
        raise RooflabError(f"the {what} must be one id or path, not {type(name).__name__}")
    text = os.fspath(name)
    known = {key.lower(): spec for key, spec in (*aliases.items(), *((s.id, s) for s in specs))}
    if text.strip().lower() in known:
        return known[text.strip().lower()]
    is_file = os.path.isfile(text)  # noqa: PTH113 (Path raises on a name that is too long)
    is_checkpoint = schema is ModelSpec and os.path.isdir(text)  # noqa: PTH112 (likewise)
    if schema and (is_file or is_checkpoint or text.lower().endswith((*_SUFFIXES, ".json"))):
        spec = _read(Path(text), schema, is_folder=is_checkpoint)
        if not isinstance(spec, schema):
            raise RooflabError(f"{text}: this is a {spec.spec} spec, not a {what}")
        return spec
    raise RooflabError(
        f"unknown {what} '{text[:80]}': {suggestion(text[:80], (s.id for s in specs))}"
    )


def _read(path: Path, schema: type[Spec], *, is_folder: bool) -> Spec:
    if schema is not ModelSpec or (path.suffix.lower() in _SUFFIXES and not is_folder):
        return read_spec(path)
    from rooflab.catalog.huggingface import read_model

    return read_model(path, is_folder=is_folder)


def _read_all(paths: Iterable[Path]) -> list[tuple[Path, Spec]]:
    found: dict[tuple[type, str], tuple[Path, Spec]] = {}
    for path in sorted(paths):
        spec = read_spec(path)
        other, _ = found.setdefault((type(spec), spec.id.lower()), (path, spec))
        if other != path:
            raise RooflabError(f"{path}: id: {other} is {spec.id} too; give one of them another id")
    return list(found.values())


@functools.cache
def _bundled() -> Catalog:
    root = data_dir("specs")
    found = _read_all(path for folder in _FOLDERS for path in (root / folder).glob("*.yaml"))
    for _, spec in found:
        if isinstance(spec, GpuSpec):
            spec.mark_bundled()
    return Catalog([spec for _, spec in found], {id(spec): path for path, spec in found})


def load_catalog(folders: Name | Sequence[Name] = ()) -> Catalog:
    """The bundled specs, then every YAML file under each folder. A later id replaces an earlier."""
    catalog = _bundled()
    for name in folders if isinstance(folders, list | tuple) else [folders]:
        if not isinstance(name, str | os.PathLike):
            raise RooflabError(
                f"specs must be a folder or a list of them, not {type(name).__name__}"
            )
        folder = Path(name)
        if not os.path.isdir(folder):  # noqa: PTH112 (Path raises on a name that is too long)
            raise RooflabError(f"{folder}: not a folder; --specs takes a folder of YAML specs")
        files = (p for p in folder.rglob("*") if p.suffix.lower() in _SUFFIXES)
        found = _read_all(
            p for p in files if not any(part[0] == "." for part in p.relative_to(folder).parts)
        )
        if not found:
            raise RooflabError(f"{folder}: has no .yaml spec in it")
        paths = {**catalog.paths, **{id(spec): path for path, spec in found}}
        catalog = Catalog([*catalog.specs, *(spec for _, spec in found)], paths)
    topologies = [topology.id for topology in catalog.topologies]
    for gpu in catalog.gpus:
        if gpu.topology not in topologies:
            fix = suggestion(gpu.topology, topologies)
            raise RooflabError(f"{catalog.paths[id(gpu)]}: topology is '{gpu.topology}': {fix}")
    return catalog
