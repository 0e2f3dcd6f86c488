"""`--price FILE`: a list of prices, which may name more GPUs than a question does."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from rooflab.catalog.catalog import SPEC_SUFFIXES
from rooflab.errors import RooflabError
from rooflab.text import say


def is_price_list(given: object) -> bool:
    return isinstance(given, os.PathLike) or (
        isinstance(given, str) and given.lower().endswith(SPEC_SUFFIXES)
    )


def listed_prices(file: object, gpus: Iterable[str]) -> dict[str, float]:
    """The price of each GPU, or 0 if the file has none for it."""
    from rooflab.catalog.files import read_spec
    from rooflab.catalog.prices import PricesSpec

    spec = read_spec(Path(str(file)))
    if not isinstance(spec, PricesSpec):
        raise RooflabError(f"{file}: {say('error.not_prices', given=spec.spec)}")
    by_id = {gpu.lower(): price for gpu, price in spec.prices.items()}
    return {gpu: by_id.get(gpu.lower(), 0) for gpu in gpus}
