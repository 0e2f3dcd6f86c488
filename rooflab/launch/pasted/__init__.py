"""Reads launch commands as people paste them. docs/pasting.md says what is understood."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from rooflab.files.limits import check_length
from rooflab.files.secrets import without_secrets
from rooflab.launch.pasted import changes
from rooflab.launch.pasted.reading import Reading, read_all
from rooflab.launch.pasted.servers import mentions_server
from rooflab.launch.pasted.tidy import tidy


@dataclass(frozen=True)
class Pasted:
    setup: dict[str, Any]
    unknown_flags: list[str]
    unresolved: list[str]
    """The variables, placeholders and config files that could hide a setting."""
    _reading: Reading = field(repr=False, compare=False)

    def changed(self, **settings: Any) -> str:
        """The command as it was written, without its secrets, and with these settings.

        None removes a setting, and `old_flags=None` renews old flags. Where an engine has no flag
        for replicas, the command starts one. Raises `RooflabError` if the result would not read
        back as asked, as for a layout that the engine cannot express.
        """
        return changes.changed(self._reading, settings)


def read_commands(text: str) -> list[Pasted]:
    """Every server that the text starts. Its secrets are removed before it is read."""
    check_length(text, "launch_command")
    text = tidy(text, mentions_server)
    if not mentions_server(text):
        return []
    return [
        Pasted(
            reading.setup,
            list(dict.fromkeys(each.name for each in reading.arguments.given if not each.flag)),
            reading.unresolved,
            reading,
        )
        for reading in read_all(without_secrets(text))
    ]
