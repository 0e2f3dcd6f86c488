"""Everything that one server's command says."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from rooflab.errors import RooflabError
from rooflab.launch.pasted.arguments import Arguments, read_arguments
from rooflab.launch.pasted.servers import Server, find_servers
from rooflab.launch.pasted.settings import LAYOUT_PARTS, settings_of
from rooflab.launch.pasted.values import unresolved_in, value_of
from rooflab.text import say

MAX_COMMANDS = 100
MAX_WORDS = 2000
_DISABLES = "[1-9]"
RESTRICTS_A_LINK = {
    **{f"NCCL_{link}_DISABLE": _DISABLES for link in ("P2P", "SHM", "IB")},
    **{f"NCCL_{link}_ENABLE": "0" for link in ("NVLS", "MNNVL")},
    "NCCL_P2P_LEVEL": "LOC|NVL|PIX|PXB|[0-2]",
    "NCCL_NET_GDR_LEVEL": "LOC|0",
    "NCCL_NET": "Socket",
}
"""NCCL's variables, and a pattern for the values with which each one turns a link off."""
_SETTINGLESS = ("ignored", "ignored_switch", "file", "override")


@dataclass(frozen=True)
class Reading:
    text: str
    server: Server
    arguments: Arguments
    own: dict[str, Any]
    """The engine's settings, by the names of its table."""
    setup: dict[str, Any]
    unresolved: list[str]


def read_all(text: str, *, strict: bool = True) -> list[Reading]:
    """Between two edits a layout may be impossible. Unless `strict`, it is then None."""
    servers = find_servers(text)
    if len(servers) > MAX_COMMANDS:
        raise RooflabError(say("error.pasted.too_many", limit=MAX_COMMANDS))
    if any(len(server.words) > MAX_WORDS for server in servers):
        raise RooflabError(say("error.pasted.too_many_words", limit=f"{MAX_WORDS:,}"))
    found = [(server, read_arguments(server)) for server in servers]
    return [_read(text, *each, strict) for each in found if _is_command(each[1])]


def _is_command(arguments: Arguments) -> bool:
    """Not a sentence that names the program, nor a call for its help."""
    if any(each.name in ("--help", "-h", "--version") for each in arguments.given):
        return False
    if any(each.flag and each.name and not each.is_variable for each in arguments.given):
        return True
    models = [word.text for each in arguments.of("model") for word in each.values]
    is_alone = arguments.strays <= 1 or len(arguments.given) > 1
    return is_alone and any(re.search(r"[/\d$<A-Z-]", x) and "bin/" not in x for x in models)


def _read(text: str, server: Server, arguments: Arguments, strict: bool) -> Reading:
    own: dict[str, Any] = {}
    unresolved = list(arguments.unresolved)
    hidden: set[str] = set()
    for each in arguments.given:
        names = unresolved_in(each)
        unresolved += names
        if each.flag and each.flag.type not in _SETTINGLESS:
            setting = each.flag.setting
            own[setting] = None if names else value_of(each, each.flag, server.table)
            hidden = hidden | {setting} if names else hidden - {setting}
    environment = {name: word.text.partition("=")[2] for name, word in server.environment.items()}
    links = {
        name: environment[name]
        for name, values in RESTRICTS_A_LINK.items()
        if re.fullmatch(values, environment.get(name, ""), re.IGNORECASE)
    }
    try:
        setup = settings_of(server.table, own, hidden)
    except RooflabError:
        if strict:
            raise
        setup = settings_of(server.table, own, LAYOUT_PARTS)
    setup |= {
        "old_flags": list(dict.fromkeys(x.name for x in arguments.given if x.is_old)) or None,
        "nccl_env": links or None,
        "visible_gpus": _visible_gpus(server, environment),
    }
    return Reading(text, server, arguments, own, setup, list(dict.fromkeys(unresolved)))


def _visible_gpus(server: Server, environment: dict[str, str]) -> int | None:
    lists = [environment.get(f"{maker}_VISIBLE_DEVICES", "") for maker in ("CUDA", "HIP", "ROCR")]
    wrapper = " ".join(word.text for word in server.wrapper)
    lists += re.findall(r"--gpus[ =]\"?device=([\d,]+)", wrapper)
    counts = [each.count(",") + 1 for each in lists if re.fullmatch(r"\d+(,\d+)*", each)]
    return counts[0] if counts else None
