"""Reads engine specs of the first form, which names its base engine in `calibrated_as`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

_INHERITED = {
    "sizing",
    "earlier",
    "graphs_follow_limit",
    "graphs_count_tokens",
    "output_reserve",
    "piecewise_tokens",
    "router_tokenises",
}
"""The only fields that such a spec takes from its base. The others have their own defaults."""
_OVERRIDES = {
    "ampere_prefill_tokens": ("ampere", "prefill_tokens"),
    "ampere_max_requests": ("ampere", "max_requests"),
    "blackwell_graph_cap": ("blackwell", "graph_cap"),
}
_RENAMED = {
    "calibrated_as": "based_on",
    "a2a_needs_blackwell": "all_to_all",
    **dict.fromkeys(_OVERRIDES, "overrides"),
}


def migrated(old: Mapping[str, Any], defaults: Mapping[str, object]) -> dict[str, Any]:
    """Gives the same engine in the present form. `defaults` are those of its optional fields."""
    for required in sorted({"version", "tiers", "graph_steps"} - old.keys()):
        raise ValueError(f"{required}: missing: add it, or write based_on for calibrated_as")
    if not isinstance(blackwell_only := old.get("a2a_needs_blackwell", False), int):
        raise ValueError(f"a2a_needs_blackwell is {blackwell_only!r}: give true or false")

    overrides: dict[str, dict[str, object]] = {}
    for name, (architecture, setting) in _OVERRIDES.items():
        if name in old:
            overrides.setdefault(architecture, {})[setting] = old[name]
    if blackwell_only:
        overrides.setdefault("blackwell", {})["all_to_all"] = "in_one_domain"
    new = {
        **{name: value for name, value in defaults.items() if name not in _INHERITED},
        "all_to_all": "never" if blackwell_only else "always",
        "overrides": overrides,
        **{name: value for name, value in old.items() if name not in _RENAMED},
        "based_on": old["calibrated_as"],
    }
    if isinstance(sources := new.get("sources"), list):
        new["sources"] = [_with_renamed(source, "covers") for source in sources]
    return dict(_with_renamed(new, "assumed"))


def _with_renamed(data: Any, key: str) -> Any:
    """Renames the fields that one list cites. Whatever is malformed is left for the schema."""
    if not isinstance(data, dict) or not isinstance(data.get(key), list):
        return data
    return {**data, key: [_RENAMED.get(str(name), name) for name in data[key]]}
