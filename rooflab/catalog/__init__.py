"""Schemas and loaders for the facts under `specs/`."""

from rooflab.catalog.catalog import Catalog, load_catalog
from rooflab.catalog.entry import Entry

__all__ = ["Catalog", "Entry", "load_catalog"]
