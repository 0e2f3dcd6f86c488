"""MLX's checkpoints, whose `quantization` gives the bits and the group size of every matrix."""

from __future__ import annotations

from typing import Any

from rooflab.catalog.files import parse_spec
from rooflab.catalog.huggingface.document import Config
from rooflab.catalog.huggingface.refusal import ImportRefusalError
from rooflab.catalog.quantised import QUANTS, quantised
from rooflab.catalog.reading import SpecFile, entry_of

_KEY = "quantization"
_COPY = "quantization_config"
_USUAL_GROUP = 64
_ROUTERS = (".gate", ".router", ".router.proj", ".shared_expert_gate")
_ROUTER_SCHEME = (8, _USUAL_GROUP, "affine")


def _scheme(settings: Any) -> tuple[Any, Any, Any] | None:
    if not isinstance(settings, dict):
        return None
    return settings.get("bits"), settings.get("group_size"), settings.get("mode", "affine")


def split_off_mlx(document: Config) -> tuple[Config, str | None]:
    """The config without MLX's settings, and the name of their quantisation if it has them."""
    settings = document.get(_KEY)
    if not (scheme := _scheme(settings)) or not settings:
        return document, None
    bits, group, mode = scheme
    if mode != "affine":
        raise ImportRefusalError("unsupported", key=f"{_KEY}.mode", value=mode)
    name = f"mlx-{bits}bit"
    if type(bits) is not int or name not in QUANTS:
        raise ImportRefusalError("unsupported", key=f"{_KEY}.bits", value=bits)
    name += "" if group == _USUAL_GROUP else f"-g{group}"
    if type(group) is not int or name not in QUANTS:
        raise ImportRefusalError("unsupported", key=f"{_KEY}.group_size", value=group)
    for module, own in settings.items():
        usual = (scheme, _ROUTER_SCHEME) if module.endswith(_ROUTERS) else (scheme,)
        if module not in ("bits", "group_size", "mode") and not (
            own is True or _scheme(own) in usual
        ):
            raise ImportRefusalError("unsupported", key=f"{_KEY}.{module}", value=own)
    if document.get(_COPY) not in (None, settings):
        raise ImportRefusalError("unsupported", key=_COPY, value=document[_COPY])
    return {key: value for key, value in document.items() if key not in (_KEY, _COPY)}, name


def stored_by_mlx(spec: dict[str, object], quant: str, origin: str) -> dict[str, object]:
    """The spec, with the bits that MLX gives each of its matrices."""
    return dict(quantised(entry_of(SpecFile(parse_spec(spec, origin), origin)), quant).fields)
