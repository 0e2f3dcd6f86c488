"""The errors that the fit recorded, and the peer's on the same rows where it has been run."""

from __future__ import annotations

import json

from rooflab.calibration.accuracy import accuracy
from rooflab.publish.scripts import JsonObject
from rooflab.resources import data_dir


def summary() -> JsonObject:
    path = data_dir("specs") / "measurements" / "peer.json"
    peer = json.loads(path.read_text(encoding="utf-8")) if path.exists() else None
    return {**accuracy(), "peer": peer}
