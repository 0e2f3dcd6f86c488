"""A quantised model on a machine, bound to the physics' variables."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rooflab.catalog import Entry
from rooflab.catalog.devices import LLAMA_CPP, MLX, Device, device_variables, machines
from rooflab.catalog.quantised import quantised
from rooflab.catalog.siblings import checkpoints
from rooflab.errors import RooflabError
from rooflab.estimate.local.outputs import search_outputs
from rooflab.estimate.setup import findings
from rooflab.formula import Bindings, values
from rooflab.text import say

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from rooflab.catalog.model import ModelSpec


def quants_of(model: Entry[ModelSpec], engine: str) -> dict[str, int]:
    """The quantisations to try, each with how many places it is wider than the usual one.

    A model that comes from a quantised file has only its own.
    """
    listed: Mapping[str, Any] = machines().engines[engine]
    if own := model.fields.get("quant"):
        return {own: 0}
    if str(model.fields.get("expert_weights") or model.fields.get("weights")).startswith("mxfp4"):
        return {listed["native"]: 0}
    usual = listed["quants"].index(listed["usual"])
    return {quant: usual - index for index, quant in enumerate(listed["quants"])}


def is_for_mlx(quant: object) -> bool:
    return str(quant).lower().startswith(MLX)


def in_quant(model: Entry[ModelSpec], quant: str | None, engine: str) -> Entry[ModelSpec]:
    """By default in its own quantisation, or else in the engine's usual one."""
    own = model.fields.get("quant")
    wanted = str(quant or next(q for q, wider in quants_of(model, engine).items() if not wider))
    if engine == MLX and wanted.lower() in ("f16", "bf16") and wanted != own:
        wanted = "mlx-bf16"
    found = model if own and wanted.lower() == own.lower() else quantised(model, wanted)
    if is_for_mlx(found.fields["quant"]) != (engine == MLX):
        names = {"engine": machines().engines[engine]["name"], "quant": found.fields["quant"]}
        raise RooflabError(say("error.local.quant", **names))
    return found


def repository(model: Entry[ModelSpec], quant: str) -> str:
    """A repository on the hub with this checkpoint, or its chat version, in `quant`; or `none`."""
    hub_names = [each.hf_id for each in checkpoints(model) if re.match(r"\w[\w.-]*/", each.hf_id)]
    stems = [each.rpartition("/")[2].lower() for each in model.aliases]
    suffix = quant.removeprefix(MLX) if is_for_mlx(quant) else "-gguf"
    by_name = {each.rpartition("/")[2].lower(): each for each in reversed(hub_names)}
    wanted = [stem for stem in stems if stem.endswith(suffix)]
    if quant in quants_of(model, MLX if is_for_mlx(quant) else LLAMA_CPP):  # Those it surely has.
        wanted += [stem + suffix for stem in stems]
    return next((by_name[name] for name in wanted if name in by_name), "none")


@dataclass(frozen=True)
class Machine:
    device: Device
    backend: str

    @property
    def engine(self) -> str:
        return machines().backends[self.backend].engine

    def bind(self, model: Entry[ModelSpec], options: Mapping[str, ArrayLike]) -> Bindings:
        """Takes a quantised model, and every option of `LOCAL`, already encoded."""
        traced = search_outputs()
        variables = {
            **traced["fixed"],
            **model.variables,
            **device_variables(self.device, self.backend),
            **options,
        }
        return Bindings(variables, model.items, traced["tables"])

    def checked(self, model: Entry[ModelSpec], options: Mapping[str, ArrayLike]) -> Bindings:
        bindings = self.bind(model, options)
        for reason in findings(bindings, refusals=True, among=search_outputs()["refusals"]):
            raise RooflabError(say("error.local.refused", device=self.device.name, reason=reason))
        return bindings


def placed(bindings: Bindings) -> Bindings:
    """With the settings that were left to Auto resolved."""
    return bindings.but(**values(search_outputs()["placement"], bindings))
