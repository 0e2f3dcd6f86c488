"""Change a command's settings. It is read again after every edit, and must end as was asked."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from rooflab.catalog.launch_flags import Flag, normal
from rooflab.errors import RooflabError
from rooflab.estimate.layouts import layout_name, parse_layout
from rooflab.launch.pasted import edits
from rooflab.launch.pasted.arguments import Argument
from rooflab.launch.pasted.reading import Reading, read_all
from rooflab.launch.pasted.settings import DRAFT_COUNTS, quant_in
from rooflab.text import say

MAX_EDITS = 200
_SAFE_VALUE = re.compile(r"[\w./:,+@-]{1,300}")
_DRAFTING = ("drafter", "spec_tokens", "draft_model", "draft_branches", "spec_state", *DRAFT_COUNTS)
_NEEDS_A_MODEL = ("eagle3", "draft_model", "block")
_SAME_AS_UNSET = (False, 0, "none", "auto", "both")


def _cannot(name: str) -> RooflabError:
    return RooflabError(say("error.pasted.cannot_change", name=name))


class _Command:
    def __init__(self, reading: Reading) -> None:
        self.table, self.edits = reading.server.table, 0
        pieces = (reading.text[start:end] for start, end in reading.server.spans)
        text = "\n".join(
            re.sub(r"\A (?=\S)", "", piece).strip("\n").rstrip(" \t;|&") for piece in pieces
        )
        found = read_all(text, strict=False)
        if not any(each.setup == reading.setup for each in found):
            found = read_all(reading.text, strict=False)
        self.index = next(i for i, each in enumerate(found) if each.setup == reading.setup)
        self.now, self.setting = found[self.index], ""

    def take(self, text: str) -> None:
        found = read_all(text, strict=False)
        self.edits += 1
        if len(found) <= self.index or self.edits > MAX_EDITS:
            raise _cannot(self.setting)
        self.now = found[self.index]

    def remove(self, wanted: Callable[[Argument], object]) -> None:
        while found := next(filter(wanted, self.now.arguments.given), None):
            self.take(edits.removed(self.now, found))

    def unset(self, setting: str) -> None:
        self.remove(lambda each: each.flag and each.flag.setting == setting)

    def set(self, setting: str, value: Any) -> None:
        """Gives one of the engine's own settings a value."""
        flags = self.table.of(setting)
        if value is None or not flags:
            return self.unset(setting)
        given, flag = self.now.arguments.of(setting), flags[0]
        if given and self.now.own.get(setting) == value:
            return None
        if flag.type == "switch":
            return self._switch(flag, value == flag.switch[1])
        word = flag.spelling(f"{value:.6g}" if isinstance(value, float) else str(value))
        if not _SAFE_VALUE.fullmatch(word):
            raise _cannot(setting)
        is_alike = len(given) == 1 and given[0].flag and given[0].flag.type == flag.type
        if is_alike and (text := edits.replaced(self.now, given[0], word)):
            return self.take(text)
        self.unset(setting)
        return self.take(edits.added(self.now, flag, word))

    def _switch(self, flag: Flag, is_on: bool) -> None:
        given = self.now.arguments.of(flag.setting)
        word = "true" if is_on else "false"
        if len(given) == 1 and given[0].node and (text := edits.replaced(self.now, given[0], word)):
            return self.take(text)
        self.unset(flag.setting)
        if is_on:
            self.take(edits.added(self.now, flag, None))
        elif flag.negation:
            self.take(edits.appended(self.now, flag.negation, None))
        elif flag.key and not flag.option:
            self.take(edits.added(self.now, flag, word))
        return None

    def renew(self) -> None:
        while old := next((each for each in self.now.arguments.given if each.is_old), None):
            flag = old.flag
            if flag and flag.option and not old.node and not flag.setting.startswith("other"):
                self.take(edits.renamed(self.now, old, flag.option))
            else:
                self.take(edits.removed(self.now, old))

    def lay_out(self, layout: str, replicas: int, is_old: bool) -> int:
        """Gives the replicas that the command then starts."""
        size, has = parse_layout(layout), self.table.of
        stage, dp = size["tp"] * size["dp"], size["dp"]
        is_switch = has("full_dp") and (is_old or not has("dp"))
        replicas = replicas if has("replicas") and dp == 1 else 1
        wanted = {
            **size,
            "stage_gpus": stage,
            "dp": 1 if is_switch else dp,
            "full_dp": bool(is_switch and dp > 1),
            "replicas": dp if is_switch and dp > 1 else replicas,
            "full_ep": size["ep"] > 1 and not has("ep"),
            "expert_tp": stage // size["ep"] if "expert_tp" in self.now.own else 1,
        }
        if has("ep") and size["ep"] < stage and self.now.own.get("transport") == "a2a":
            self.unset("transport")
        if dp == 1:
            self.unset("dp_head")
        for name, value in wanted.items():
            is_kept = name in ("tp", "stage_gpus", "expert_tp") and self.now.arguments.of(name)
            is_default = value is False or (value is not True and value == 1 and not is_kept)
            self.set(name, None if is_default else value)
        return replicas

    def draft(self, drafter: str | None, tokens: int | None) -> None:
        if drafter != self.now.setup["drafter"]:
            names = [normal(name) for flag in self.table.of("drafter") for name in flag.names]
            groups = {name.partition(".")[0] for name in names if "." in name}
            self.remove(lambda each: each.path.partition(".")[0] in groups)
            for name in _DRAFTING:
                self.unset(name)
            self.set("drafter", drafter)
            self.set("draft_model", "DRAFTER" if drafter in _NEEDS_A_MODEL else None)
        if drafter and tokens != self.now.setup["spec_tokens"]:
            is_chain = tokens and drafter != "block"
            self.set("spec_tokens", tokens)
            self.set("draft_steps", tokens if is_chain else None)
            self.set("draft_branches", 1 if is_chain else None)
            self.set("verified_tokens", tokens and tokens + 1)
            self.set("draft_block", tokens if "draft_block" in self.now.own else None)

    def use_graphs(self, eager: bool) -> None:
        flag = self.table.flags.get("eager")
        if flag and flag.type == "empty":
            if eager != bool(self.now.setup["eager"]):
                self.remove(lambda each: each.path.partition(".")[0] == normal(flag.key))
                self.set("eager", "null" if eager else None)
            return
        self.set("eager", eager or None)
        for name, value in (
            ("graph_mode", "NONE"),
            ("optimization_level", "0"),
            ("deepep_mode", "NORMAL"),
        ):
            if not eager and str(self.now.own.get(name)).upper() == value:
                self.unset(name)

    def change(self, name: str, value: Any) -> None:
        own = self.now.own
        if name == "eager":
            self.use_graphs(bool(value))
        elif name == "nccl_env":
            for variable in set(self.now.setup[name] or ()) - set(value or ()):
                while word := self.now.server.environment.get(variable):
                    self.take(edits.without_variable(self.now.text, word))
        elif name == "nodes":
            self.set(name, value)
            for setting, placeholder in (("node_rank", "RANK"), ("address", "ADDRESS")):
                if not (value and self.now.arguments.of(setting)):
                    self.set(setting, placeholder if value else None)
        elif name == "weights":
            flags = self.table.of("quantization")
            self.set("quantization", flags[0].spelling(value) if flags and value else None)
        elif name == "quant":
            source = next((key for key in ("file", "repository", "model") if own.get(key)), "model")
            path, old = own.get(source, ""), quant_in(own.get(source, ""))
            if source == "repository":
                self.set(source, f"{path.partition(':')[0]}:{value}")
            elif old:
                self.set(source, re.sub(old, str(value), path, flags=re.IGNORECASE))
        elif name == "max_requests" and self.table.of("batch"):
            self.set("batch", value)
        elif name == "chunked_prefill" and not self.table.of(name):
            if bool(value) != (own.get("chunk", 1) > 0):
                self.set("chunk", None if value else -1)
        else:
            self.set(name, value)
            if name == "cache_type":
                self.set("value_cache_type", value)
            elif name == "redundant_experts" and value:
                self.set("eplb", True)
            elif name == "cpu_moe_layers" and self.now.setup[name] != value:
                self.unset("override_tensor")
            elif name == "ubatch" and value and value > (own.get("logical_batch") or 2048):
                self.set("logical_batch", value)


def changed(reading: Reading, settings: Mapping[str, Any]) -> str:
    command, before = _Command(reading), reading.setup
    wanted = dict(settings)
    if not command.table.of("nodes") or wanted.get("nodes") == before["nodes"]:
        wanted.pop("nodes", None)
    renews = "old_flags" in wanted
    if renews:
        wanted["old_flags"] = None
        command.renew()
        lost = {k: v for k, v in before.items() if v != command.now.setup.get(k) and k != "gpus"}
        wanted = lost | wanted
    if wanted.keys() & {"layout", "replicas"}:
        command.setting = "layout"
        layout = wanted.get("layout", before["layout"]) or "tp1"
        is_old = bool(before["old_flags"]) and not renews
        wanted["replicas"] = command.lay_out(
            layout, wanted.get("replicas", before["replicas"]) or 1, is_old
        )
        wanted["layout"] = layout_name(parse_layout(layout))
    if wanted.keys() & {"drafter", "spec_tokens"}:
        command.setting = "drafter"
        drafter = wanted.get("drafter", before["drafter"])
        drafter = None if drafter == "none" else drafter
        tokens = wanted.get("spec_tokens", before["spec_tokens"]) if drafter else None
        command.draft(drafter, tokens)
        wanted |= {"drafter": drafter, "spec_tokens": tokens}
    for name, value in wanted.items():
        command.setting = name
        if name not in ("layout", "replicas", "drafter", "spec_tokens", "old_flags", "gpus"):
            command.change(name, None if value in ("auto", "both") else value)
    for name, value in wanted.items():
        if name != "gpus" and not _agrees(command, name, value):
            raise _cannot(name)
    return command.now.text.strip("\n")


def _agrees(command: _Command, name: str, value: Any) -> bool:
    found = command.now.setup.get(name)
    if isinstance(found, float) and isinstance(value, float):
        return abs(found - value) <= 1e-5 * value
    if found is not None:
        return bool(found == value)
    defaults = [flag.switch[0] for flag in command.table.of(name) if flag.type == "switch"]
    is_auto = any(flag.spelling(str(value)) in flag.unset for flag in command.table.of(name))
    return (
        not value or value in (*_SAME_AS_UNSET, *defaults) or is_auto or name == "chunked_prefill"
    )
