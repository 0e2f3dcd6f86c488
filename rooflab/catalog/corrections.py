"""What a user's runs say of one engine on one GPU, in the form that an estimate needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypedDict

from rooflab.physics.system.corrections import DEFAULTS, NAMES, VARIABLES
from rooflab.text import say


class Corrections(TypedDict):
    gpu: str
    engine: str
    runs: int
    """How many runs they were fitted on."""
    factors: dict[str, float]


def correction_variables(corrections: Corrections | None) -> dict[str, float]:
    factors = corrections["factors"] if corrections else {}
    return DEFAULTS | {VARIABLES[name]: factor for name, factor in factors.items()}


def calibration_note(corrections: Corrections) -> str:
    names = {"gpu": corrections["gpu"], "engine": corrections["engine"]}
    return say("cli.fit_runs.in_force", **names, runs=f"{corrections['runs']:,}")


def notes_on(
    calibration: Mapping[tuple[str, str], Corrections], settings: Mapping[str, object]
) -> list[str]:
    """The note, if the ids `hw` and `engine` among the settings have corrections."""
    found = calibration.get((str(settings["hw"]).lower(), str(settings["engine"]).lower()))
    return [calibration_note(found)] if found else []


def link_value(calibration: Iterable[Corrections]) -> str:
    """The value of a link's `calibration`, which `js/estimate/corrections.js` reads."""
    return " ".join(
        f"{each['gpu']} {each['engine']} {each['runs']} "
        + " ".join(f"{each['factors'][name]:g}" for name in NAMES)
        for each in calibration
    )
