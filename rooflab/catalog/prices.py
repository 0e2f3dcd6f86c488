"""A user's prices, as the site saves them and `--price FILE` reads them."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from rooflab.catalog.spec import ID_PATTERN, Spec

MAX_PRICES = 100


class PricesSpec(Spec):
    prices: Annotated[
        dict[
            Annotated[str, Field(pattern=f"^{ID_PATTERN}$", coerce_numbers_to_str=True)],
            Annotated[float, Field(gt=0, le=1e6, strict=True)],
        ],
        Field(max_length=MAX_PRICES),
    ]
    """US dollars per GPU-hour, by GPU id."""
