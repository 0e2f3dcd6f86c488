"""Finds the model and the GPU that pasted text names. It never connects to a hub."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rooflab.catalog import Catalog, Entry
from rooflab.catalog.model_names import find_model, nearest_names
from rooflab.diagnosis.case import Case
from rooflab.errors import RooflabError

if TYPE_CHECKING:
    from rooflab.catalog.model import ModelSpec

FORMAT_WORDS = {
    **dict.fromkeys(("awq", "gptq", "w4a16", "int4", "awq_marlin", "gptq_marlin"), "int4_group128"),
    **dict.fromkeys(("fp8", "w8a8_fp8", "modelopt_fp8", "fbgemm_fp8"), "fp8"),
    **dict.fromkeys(("fp4", "nvfp4", "modelopt_fp4"), "nvfp4"),
    **{name: name for name in ("mxfp4", "mxfp8")},
    "fp8_per_tensor": "fp8_tensor",
    "fp8_per_block": "fp8_block",
}
"""The format that a word means, in a checkpoint's name or as an engine's quantisation."""
_ENDING = re.compile(
    rf"[-._]({'|'.join(FORMAT_WORDS)}|bf16|f16|gguf|dynamic|static|quantized|ud|v\d|hf"
    r"|i?q\d(_\w{1,3}){1,2}|\d{5}-of-\d{5})$",
    re.IGNORECASE,
)


def checkpoint_name(written: str) -> str:
    """The last part of an id, or the folder of a local copy or of the hub's cache."""
    path = written[:1000].partition("/snapshots/")[0].rstrip("/\\")
    return re.split(r"[/\\]|--", path)[-1].partition(":")[0]


def _found(name: str, catalog: Catalog) -> Entry[ModelSpec] | None:
    try:
        return find_model(name, [*catalog.model_entries, *catalog.more_model_entries])
    except RooflabError:  # Several owners have a checkpoint of that name, and they differ.
        return None


def named_model(case: Case, written: str) -> tuple[Entry[ModelSpec] | None, str | None]:
    """The model, and the format that the end of its name adds, as in `-AWQ`."""
    name, weights = checkpoint_name(written), None
    if found := _found(written, case.catalog) or _found(name, case.catalog):
        return found, None
    while ending := _ENDING.search(name):
        name, weights = name[: ending.start()], weights or FORMAT_WORDS.get(ending[1].lower())
        if found := _found(name, case.catalog):
            case.note("assumed.same_shape", written=checkpoint_name(written), model=found.name)
            return found, weights
    return None, None


def _format_in_name(case: Case, model: Entry[ModelSpec], written: str) -> str | None:
    """A model that is named by hand gives the shape. It may still be served quantised."""
    words = re.split(r"[-._]", checkpoint_name(written).lower())
    weights = next(filter(None, map(FORMAT_WORDS.get, reversed(words))), None)
    if not weights or shipped_format(model) != "bf16":
        return None
    case.note("assumed.same_shape", written=checkpoint_name(written), model=model.name)
    return weights


def shipped_format(model: Entry[ModelSpec]) -> str:
    return str(model.fields.get("expert_weights") or model.fields.get("weights", "bf16"))


def is_published_id(case: Case, model: Entry[ModelSpec]) -> bool:
    """Whether the command names the very checkpoint of the spec. A local copy may be edited."""
    ids = [each.lower() for each in model.fields.get("hf_ids", ())]
    is_known = "max_context" not in model.fields.get("assumed", ())
    return is_known and str(case.setup.get("model")).lower() in ids


def is_other_model(case: Case, model: Entry[ModelSpec], written: str) -> bool:
    """Whether the name is surely that of a model of another shape."""
    other = _found(written, case.catalog) or _found(checkpoint_name(written), case.catalog)
    sizes = ("depth", "hidden")
    return bool(other and any(other.variables[n] != model.variables[n] for n in sizes))


def model_of(case: Case, written: str | None) -> tuple[Entry[ModelSpec] | None, str | None]:
    """An option wins over a model's file, and that over a name. Asks if there is none."""
    for name in (case.given.get("model"), *case.files.get("model", ())):
        if name is not None:
            model = case.catalog.model_entry(name)
            return model, _format_in_name(case, model, written or "")
    found = named_model(case, written) if written else (None, None)
    if not found[0] and written:
        name = checkpoint_name(written)[:80]
        near = nearest_names(name, [*case.catalog.model_entries, *case.catalog.more_model_entries])
        case.ask(
            "model", "near_model" if near else "unknown_model", name=name, near=", ".join(near)
        )
    elif not found[0]:
        case.ask("model")
    return found


def named_gpu(catalog: Catalog, written: str) -> str | None:
    """The longest id that whole words of a driver's name spell, so that an H200 is not an H20."""
    words = re.findall("[a-z0-9]+", written.lower()[:200])
    runs = {"".join(words[i:j]) for j in range(len(words) + 1) for i in range(j)}
    return max((e.id for e in catalog.gpu_entries if e.id.lower() in runs), key=len, default=None)
