"""The lines in which each engine states its settings and its memory, in GiB for one GPU."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from rooflab.catalog.launch_flags import flag_tables
from rooflab.launch.pasted.settings import quant_in, settings_of
from rooflab.measurements.results.startup_lines import Log, own_settings

Found = dict[str, Any]
_DEVICE = r" - [A-Za-z]{3,6}\d {0,20}: "
"""The start of a GPU's line in llama.cpp's list of devices."""
_CACHE_FORMATS = {
    "bfloat16": "bf16",
    "float16": "bf16",
    "float8": "fp8",
    "fp8": "fp8",
    "float4": "fp4",
}


def _cache_format(dtype: str | None) -> str | None:
    return _CACHE_FORMATS.get((dtype or "").partition("_")[0])


def _setup(engine: str, own: Found, *, knows_layout: bool, **stated: Any) -> Found:
    """What a line of its own states wins over the arguments, since the engine worked it out."""
    own |= {name: value for name, value in stated.items() if value is not None}
    setup = settings_of(flag_tables()[engine], own, () if knows_layout else ("tp",))
    return setup | {"max_context": setup["context"], "max_batched_tokens": setup["chunk"]}


def _ranks(log: Log, axis: str) -> int:
    """How many ranks of an axis label a line, as in `TP3` or `Worker_DP1_EP1`."""
    return int(max(log.numbers(rf"[ _\[]{axis}(\d{{1,3}})[ _\]]"), default=0)) + 1


def _least(numbers: list[float]) -> int | None:
    return int(min(numbers)) if numbers else None


def _vllm(log: Log) -> Found:
    fields = log.fields(
        "args: Namespace", "non-default args: ", r"engine \(v[^)\n]{1,60}\) with config: "
    )
    fields |= {"max_model_len": fields.get("max_seq_len", fields.get("max_model_len", ""))}
    fields |= {"spec_tokens": fields.get("speculative_config.num_spec_tokens", "")}
    own = own_settings(flag_tables()["vllm"], fields)
    has_arguments = "tensor_parallel_size" in fields or "non-default args: " in log.text
    if not has_arguments:
        own |= {axis: _ranks(log, axis.upper()) for axis in ("tp", "dp", "pp")}
    # The engine's config of a dense model states one rank of those that the arguments ask for.
    own["dp"] = max(own.get("dp", 1), log.count(r"'data_parallel_size': #") or 1)
    own["full_ep"] = own.get("full_ep") or _ranks(log, "EP") > 1
    if own.get("drafter") and own.get("draft_model") == own.get("model"):
        own.pop("draft_model", None)
    cache = log.word(r"Using (fp8)\w* data type to store kv cache")
    setup = _setup(
        "vllm",
        own,
        knows_layout=has_arguments or own["tp"] * own["dp"] * own["pp"] > 1,
        model=own.get("model") or log.word(r"Starting to load model (\S{1,300}?)\.\.\."),
        kv=own.get("kv") or cache or _cache_format(fields.get("dtype")),
        context=log.count(
            r"Auto-fit max_model_len: reduced from \d+ to #",
            "Using max model len #",
            r"model'?s'? max seq len \(#\)",
        ),
        chunk=log.count(
            "enabled with max_num_batched_tokens=#", "Defaulting max_num_batched_tokens to #"
        ),
        max_requests=log.count("Defaulting max_num_seqs to #"),
        memory_fraction=log.first(
            r"gpu_memory_utilization \(#\) =", r"Desired GPU memory utilization is \(#,"
        ),
        overlap_schedule={"enabled": True, "disabled": False}.get(
            log.word(r"Asynchronous scheduling is (\w+)") or ""
        ),
    )
    blocks = _least(log.numbers(r"\# (?:GPU|cuda|rocm) blocks: #"))
    block_size = fields.get("block_size", "")
    tokens = _least(log.numbers("GPU KV cache size: # tokens", r"can be stored in KV cache \(#\)"))
    if tokens is None and blocks is not None:
        tokens = blocks * (int(block_size) if re.fullmatch(r"\d{1,6}", block_size) else 16)
    caches = log.numbers(
        "Available KV cache memory: # ?GiB",
        "reserved for KV Cache is # ?GiB",
        "kv_cache_size=#GiB",
        r"available KV cache memory \(# GiB",
        "reserved # ?GiB memory for KV Cache",
    )
    return setup | {
        "engine_version": log.word(
            r"LLM engine \(v(\d[\w.+-]{0,60})\)",
            r"vLLM (?:API )?server version (\d[\w.+-]{0,60})",
            r"█  version (\d[\w.+-]{0,60})",
        ),
        "weights_gib": max(
            log.numbers(
                "(?:Model loading|Loading model weights) took # ?Gi?B", "model weights take #GiB"
            ),
            default=None,
        ),
        "kv_gib": min(caches, default=None),
        "kv_tokens": tokens,
        "graph_gib": log.first(r"Graph capturing finished in \d+ secs, took # GiB"),
        "total_gib": log.first(
            "total_memory=#GiB",
            r"total_gpu_memory(?: \(|=)#GiB",
            r"on device (?:\S{1,12} )?\([\d.]{1,9}/# GiB\)",
            "total capacity of # GiB",
        ),
        "activation_gib": log.first(
            "torch peak memory increase: #GiB",
            "# GiB for peak activation",
            "activation peak memory takes #GiB",
        ),
        "non_torch_gib": log.first(
            "non-torch forward increase memory: #GiB",
            "# GiB for non-torch",
            "non_torch_memory takes #GiB",
        ),
        "free_before_load_gib": log.first(
            r"Free memory on device (?:\S{1,12} )?\(#/", "Initial free memory:? # GiB"
        ),
    }


def _sglang(log: Log) -> Found:
    fields = log.fields("server_args=(?:ServerArgs)?")
    own = own_settings(flag_tables()["sglang"], fields)
    if "tp_size" not in fields:
        own |= {"stage_gpus": _ranks(log, "TP"), "pp": _ranks(log, "PP"), "ep": _ranks(log, "EP")}
        ranks = _ranks(log, "DP")
        own |= {
            "replicas": ranks,
            "full_dp": bool(re.search(r"DP1 (PP\d+ )?TP[1-9]", log.text))
            and not re.search(r"DP[1-9]\d* (PP\d+ )?TP0\b", log.text),
        }
        if own["stage_gpus"] % own["ep"] or (own["full_dp"] and own["stage_gpus"] % ranks):
            own = {"stage_gpus": 0}
    setup = _setup(
        "sglang",
        own,
        knows_layout=own.get("stage_gpus") != 0,
        model=own.get("model") or log.word(r"Found local HF snapshot for (\S{1,300}) at"),
        kv=_cache_format(
            log.word(
                r"KV cache dtype: torch\.(\w+)", r"KV Cache is allocated\. dtype: torch\.(\w+)"
            )
        )
        or own.get("kv")
        or _cache_format(log.word(r"Load weight end.{0,200}dtype=torch\.(\w+)")),
        context=log.count(r"\bcontext_len=#"),
    )
    # It prints the chunk and, in its last line, the running requests for one rank of attention DP.
    ranks = int(re.findall(r"dp(\d+)|$", setup["layout"] or "")[0] or 1)
    chunk = log.count(r"max_total_num_tokens=\d+, chunked_prefill_size=#") or own.get("chunk")
    running = log.count(r"max_prefill_tokens=\d+, max_running_requests=#, context_len")
    return setup | {
        "max_batched_tokens": chunk * ranks if chunk and chunk > 0 else chunk,
        "max_requests": own.get("max_requests") or (running and running * ranks),
        "engine_version": log.word(r"(?i:sglang)(?: version:? |==| v)(\d+\.\d[\w.+-]{0,40})"),
        "weights_gib": _of_first_rank(log, r"Load weight end\..{0,300}mem usage=# GB"),
        "kv_gib": _of_first_rank(
            log,
            r"KV Cache is allocated\..{0,80}?(?:K size: # GB, V size: # GB|KV size: # GB)",
        ),
        "kv_tokens": _least(
            log.numbers("max_total_num_tokens=#", r"KV Cache is allocated\..{0,60}\#tokens: #")
        ),
        "state_gib": log.first(r"conv_state size: # ?GB, ssm_state size: # ?GB"),
        "graph_gib": _of_first_rank(
            log, r"Capture [\w ]{0,30}(?i:cuda graph) end\..{0,80}mem usage=# GB"
        ),
        "free_before_load_gib": log.first(r"Load weight begin\. avail mem=# GB"),
        "total_gib": log.first("total capacity of # GiB"),
    }


def _of_first_rank(log: Log, pattern: str) -> float | None:
    """A rank prints a line for each part, such as the model and its drafter. They are added."""
    words = pattern.partition("\\")[0].partition("[")[0]
    by_rank: dict[tuple[str, ...], list[float]] = {}
    for line in dict.fromkeys(log.text.split("\n")):
        if words in line and (numbers := Log(line[:1000]).numbers(pattern)):
            by_rank.setdefault(
                tuple(re.findall(r"\b[A-Z]{2}\d+\b", line.partition(words)[0][-200:])), []
            ).append(numbers[0])
    parts = next(iter(by_rank.values()), None)
    return round(sum(parts), 6) if parts else None


def _trtllm(log: Log) -> Found:
    fields = log.fields(r"LLM Args:\s{0,5}", "PyTorchConfig")
    own = own_settings(flag_tables()["trtllm"], fields)
    limits = r"max_seq_len=\d+, max_num_requests=\d+, max_num_tokens="
    setup = _setup(
        "trtllm",
        own,
        knows_layout="tensor_parallel_size" in fields,
        model=fields.get("model"),
        context=own.get("context") or log.count("max_seq_len=#", "maxSequenceLen: #"),
        chunk=log.count(f"{limits}#", "maxNumTokens: #"),
        max_requests=log.count(rf"{limits}\d+, max_batch_size=#", "maxBatchSize: #"),
    )
    # It first allocates a small cache to measure its peak, so the last line holds.
    caches = log.rows(r"Allocated # GiB for max tokens in paged KV cache \(#\)")
    return setup | {
        "engine_version": log.word(r"TensorRT.LLM version: (\d[\w.+-]{0,40})"),
        "weights_gib": log.first(
            "after loading model weights \\(inside torch\\)[^:\n]{0,60}: # GiB",
            "Use # GB for model weights",
        ),
        "kv_gib": caches[-1][0] if caches else None,
        "kv_tokens": int(caches[-1][1]) if caches else None,
        "total_gib": log.first("device total memory # GiB", "total: # GiB, available"),
        "activation_gib": log.first(
            r"dynamically allocated during inference \(inside torch\)[^:\n]{0,60}: # GiB"
        ),
        "non_torch_gib": log.first(r"Memory used outside torch[^:\n]{0,100}: # GiB"),
    }


def _buffers(log: Log, kind: str) -> dict[str, float]:
    """GiB by device. Where a draft model or a trial run repeats the lines, the largest holds."""
    sizes: dict[str, float] = {}
    for device, mib in re.findall(
        rf"(?<!\S)(\S{{1,40}}) +{kind}buffer size = +(\d{{1,9}}\.?\d{{0,4}}) MiB", log.text
    ):
        size = float(mib) / 1024
        sizes[device] = (
            sizes.get(device, 0) + size
            if kind in ("KV ", "RS ")
            else max(sizes.get(device, 0), size)
        )
    return sizes


def _on_gpus(sizes: dict[str, float]) -> list[float]:
    return [size for device, size in sizes.items() if not re.match(r"CPU|AMX|\w+_Host", device)]


def _llamacpp(log: Log) -> Found:
    # It first fits the settings in a trial, which loads no weights.
    loaded = re.search(r"load_tensors:.{1,60} buffer size = {1,20}(?!0\.00)\d", log.text)
    buffers = Log(log.text[loaded.start() :] if loaded else "")

    def on_one(kind: str) -> float | None:
        sizes = _buffers(buffers, kind)
        return round(max(_on_gpus(sizes), default=sum(sizes.values())), 6) if sizes else None

    path = log.word(r"tensors from (.{1,300}?) \(version GGUF", r"loading model '([^'\n]{1,300})'")
    weights = _buffers(buffers, "(?:model )?")
    weights = {
        device: size
        for device, size in weights.items()
        if device not in ("KV", "RS", "compute", "output")
    }
    file_type = re.sub(
        r" - ([SML])\w+", r"_\1", log.word(r"(?:file type|model ftype) += (.{1,40})") or ""
    )
    attention = log.word(r"Flash Attention was auto, set to (\w+)", r"flash_attn += (\w+)") or ""
    slots = log.count(r"n_slots = #", r"n_seq_max += #")
    cells = (
        log.count(r"(?:context|with_model): n_ctx += #")
        or (slots and (log.count("new slot,? n_ctx(?:_slot)? = #") or 0) * slots)
        or None
    )
    on_cpu = set(
        re.findall(
            r"tensor blk\.(\d+)\.ffn_\w+_exps\.weight .{0,60}overridden to (?:CPU|\w+_Host)",
            log.text,
        )
    )
    own = {
        "model": path,
        "context": cells,
        "batch": slots,
        "ubatch": log.count(r"n_ubatch += #"),
        "logical_batch": log.count(r"n_batch += #"),
        "threads": log.count(r"n_threads = #"),
        "gpu_layers": log.count(r"offloaded #/\d+ layers to GPU")
        if _on_gpus(weights) or not weights
        else 0,
        "cpu_moe_layers": len(on_cpu) or None,
        "cache_type": log.word(r"\bK \((\w{1,10})\):"),
        "value_cache_type": log.word(r"\bV \((\w{1,10})\):"),
        "flash_attention": {"1": "on", "enabled": "on", "0": "off", "disabled": "off"}.get(
            attention
        ),
    }
    free = log.first(r"using device .{1,120} - # MiB free", rf"{_DEVICE}.{{1,99}} MiB, # MiB free")
    total = log.first(r"VRAM: # MiB", rf"{_DEVICE}.{{1,80}} \(# MiB, \d+ MiB free")
    return _setup("llamacpp", own, knows_layout=False) | {
        "engine_version": log.word(
            r"build: (\d{1,6}) \(", r"build_info: b(\d{1,6})", r"build (\d{1,6}) \("
        ),
        "model_name": log.word(r"general\.name += (?!n/a)(.{1,200})"),
        "quant": quant_in(path or "") or quant_in(file_type),
        "gpus": len(_on_gpus(weights)) or None,
        "weights_gib": round(max(_on_gpus(weights), default=sum(weights.values())), 6)
        if weights
        else None,
        "kv_gib": on_one("KV "),
        "kv_tokens": cells,
        "state_gib": on_one("RS "),
        "activation_gib": on_one("compute "),
        "free_before_load_gib": free and free / 1024,
        "total_gib": total and total / 1024,
    }


def gpu_name(log: Log) -> str | None:
    """vLLM and SGLang name the GPU only in the file name of a tuned MoE kernel."""
    name = log.word(
        r"using device \w+ \(([^\n]{1,80}?)\)(?: \(| -)",
        r"Device \d+: ([^,\n]{1,80}), (?:compute capability|gfx)",
        rf"{_DEVICE}(.{{1,80}}?) \(\d+ MiB",
        r"GPU name: +(?:MTL\d \()?([^\n)]{1,80})",
        r"device_name=((?:NVIDIA|AMD|Tesla)[\w-]{1,80})",
        r"\b((?:NVIDIA (?:GeForce )?(?:RTX (?:PRO )?A?|[ABHL]|G[BH])"
        r"|AMD Instinct MI)\d{1,4}[\w-]{0,20}(?: (?:NVL|PCIe|Ti|Ada)\b)?)",
    )
    return name and name.replace("_", " ")


READERS: dict[str, Callable[[Log], Found]] = {
    "vllm": _vllm,
    "sglang": _sglang,
    "trtllm": _trtllm,
    "llamacpp": _llamacpp,
}
