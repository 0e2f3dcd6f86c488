"""The model in a GGUF file, as a spec whose weights take exactly the bytes of its tensors."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from rooflab.catalog.files import parse_spec
from rooflab.catalog.gguf.files import PART, read_whole
from rooflab.catalog.gguf.header import FileTensor, Header, refusal
from rooflab.catalog.gguf.layers import Layer, Metadata
from rooflab.catalog.gguf.ledger import Ledger
from rooflab.catalog.gguf.tables import tables
from rooflab.catalog.huggingface.names import name_model
from rooflab.catalog.spec import FORMAT_VERSION, Spec
from rooflab.files.source import naming_file
from rooflab.physics.system.inputs import MODEL

_NAME = re.compile(r"(?:blk\.(\d{1,6})\.)?(.+?)(?:\.weight)?", re.ASCII)
_JOINED = {"per_layer_token_embd": 0, "per_layer_model_proj": 1}
"""The tensors that hold a part for each layer, and the axis along which they do."""
_NOT_MODELS = ("adapter", "mmproj", "imatrix")


def read_gguf(path: Path) -> Spec:
    stem = PART.sub("", re.sub(r"(\.header)?\.gguf$", "", path.name, flags=re.IGNORECASE))
    with naming_file(path):
        header = read_whole(path)
        fields = _fields(header)
    # Ollama names a file by its hash.
    name = "" if stem.startswith("sha256") else stem
    model_id, name = name_model(name, header.metadata.get("general.name"), fields["family"])
    spec = {"spec": f"model/{FORMAT_VERSION}", "id": model_id, "name": name, **fields}
    return parse_spec(spec, str(path))


def _metadata(header: Header) -> Metadata:
    given = header.metadata
    name = given.get("general.architecture")
    if (kind := "mmproj" if name == "clip" else given.get("general.type")) in _NOT_MODELS:
        raise refusal(f"not_model.{kind}")
    if not isinstance(name, str):
        raise refusal("missing_key", name="general.architecture")
    metadata = Metadata(name, given)
    if name in tables().encoders or metadata.get("attention.causal") is False:
        raise refusal("not_model.encoder", name=name)
    if name not in tables().decoders:
        raise refusal("architecture", name=name)
    if not header.tensors:
        raise refusal("not_model.vocabulary")
    return metadata


def _by_layer(tensors: list[FileTensor]) -> dict[int | None, dict[str, FileTensor]]:
    """Those of no layer come under None."""
    found: dict[int | None, dict[str, FileTensor]] = {None: {}}
    for tensor in tensors:
        match = _NAME.fullmatch(tensor.name)
        assert match
        layer = found.setdefault(int(match[1]) if match[1] else None, {})
        if layer.setdefault(match[2], tensor) is not tensor:
            raise refusal("damaged", why=refusal("damage.twice", name=tensor.name))
    return found


def _share_of_each_layer(outer: dict[str, FileTensor], depth: int) -> dict[str, FileTensor]:
    shares = {}
    for name, axis in _JOINED.items():
        if tensor := outer.pop(name, None):
            shape = [*tensor.shape, 1][: max(2, len(tensor.shape))]
            shape[axis], rest = divmod(shape[axis], depth)
            shares[name] = tensor._replace(shape=tuple(shape))
            if rest or shares[name].bytes * depth != tensor.bytes:
                raise refusal("tensor_shape", name=tensor.name, shape=list(tensor.shape))
    return shares


def _sizes(metadata: Metadata, outer: dict[str, FileTensor]) -> dict[str, int]:
    if "token_embd" not in outer:
        raise refusal("missing_tensor", name="token_embd.weight")
    sizes = {
        "hidden": metadata.size("embedding_length"),
        "vocab": (*outer["token_embd"].shape, 1)[1],
        "depth": metadata.size("block_count") - metadata.size("nextn_predict_layers", 0),
        "max_context": metadata.size("context_length"),
    }
    for name, value in sizes.items():
        if not MODEL[name].low <= value <= MODEL[name].high:
            raise refusal("bad_key", name=name, value=value)
    return sizes


def _fields(header: Header) -> dict[str, Any]:
    metadata, layers = _metadata(header), _by_layer(header.tensors)
    rules, outer = tables().decoders[metadata.architecture], layers.pop(None)
    sizes = _sizes(metadata, outer)
    depth, ledger = sizes["depth"], Ledger(**sizes)
    shares = _share_of_each_layer(outer, depth)
    notes = dict.fromkeys(rules.notes, True) | {"layer_embeddings": bool(shares)}

    first = Layer(0, depth, {"token_embd": outer.pop("token_embd")}, metadata, rules)
    ledger.add(first, [("embedding", {})])
    head: dict[str, int] = {"tied": "output" not in outer, "norm_bias": "output_norm.bias" in outer}
    ledger.add(replace(first, index=depth - 1, tensors=outer), [("head", head)])
    for index in range(depth):
        if index not in layers:
            raise refusal("missing_tensor", name=f"blk.{index}.*")
        layer = replace(first, index=index, tensors=layers.pop(index) | shares)
        ledger.add(layer, layer.blocks())
        notes["whole_keys"] = notes.get("whole_keys", False) or layer.has("attn_kv_b")
    for past, tensors in layers.items():
        if past is not None and past >= metadata.size("block_count"):
            raise refusal("unknown_tensor", name=next(iter(tensors.values())).name)

    counted = ledger.vectors_counted()
    learned = sum(each.weights for each in ledger.vectors if "rope_" not in each.name)
    notes |= {"draft": bool(layers), "small_vectors": learned != counted}
    notes["head_gate"] = "attn_gate" in ledger.spare
    notes["unused_tensors"] = bool(ledger.spare - {"attn_gate"})
    return {
        **sizes,
        "quant": _quant(header),
        "ships_mtp": bool(layers),
        "blocks": ledger.blocks(8 * sum(each.bytes for each in ledger.vectors) / counted),
        "family": metadata.architecture,
        "notes": [f"import.note.{name}" for name, applies in notes.items() if applies],
    }


def _quant(header: Header) -> str:
    """The file's own label, or else the type that holds most of its bytes."""
    by_type: Counter[str] = Counter()
    for tensor in header.tensors:
        by_type[tensor.type.name] += tensor.bytes
    label = header.metadata.get("general.file_type")
    return (type(label) is int and tables().file_types.get(label)) or by_type.most_common()[0][0]
