"""Schemas and loaders for the facts under `specs/`."""

from rooflab.catalog.catalog import Catalog, load_catalog
from rooflab.catalog.engine import EngineSpec
from rooflab.catalog.hardware import GpuSpec, TopologySpec
from rooflab.catalog.model import BlockSpec, ModelSpec

__all__ = [
    "BlockSpec",
    "Catalog",
    "EngineSpec",
    "GpuSpec",
    "ModelSpec",
    "TopologySpec",
    "load_catalog",
]
