"""Join a piece of rules with those that it uses."""

from __future__ import annotations

from typing import Any

_MAPPINGS = ("keys", "let", "require", "blocks", "notes", "unconfirmed")
LISTS = ("harmless", "absent", "labels", "structural", "prefixes")


def _lineage(pieces: dict[str, Any], name: str) -> list[str]:
    used = (each for parent in pieces[name].get("uses", ()) for each in _lineage(pieces, parent))
    return [*dict.fromkeys(used), name]


def assemble(pieces: dict[str, Any], name: str) -> dict[str, Any]:
    """Lists add up. In a mapping, a later piece's entry replaces an earlier one's."""
    chain = [pieces[each] for each in _lineage(pieces, name)]
    return {
        **{s: {k: v for piece in chain for k, v in piece.get(s, {}).items()} for s in _MAPPINGS},
        **{s: [word for piece in chain for word in piece.get(s, ())] for s in LISTS},
    }
