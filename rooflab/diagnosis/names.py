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


def model_of(case: Case, written: str | None) -> tuple[Entry[ModelSpec] | None, str | None]:
    """An option wins over a model's file, and that over a name. Asks if there is none."""
    for name in (case.given.get("model"), *case.files.get("model", ())):
        if name is not None:
            return case.catalog.model_entry(name), None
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
