"""Published figures on RL's numerics."""

import json
from typing import Any

from rooflab.resources import data_dir


def reported(topic: str) -> list[dict[str, Any]]:
    """Each row's text is the translation `rl_<topic>.reported.<id>`, with its `values`."""
    path = data_dir("specs") / "measurements" / "rl_numerics.json"
    rows: list[dict[str, Any]] = json.loads(path.read_bytes())[topic]
    return rows
