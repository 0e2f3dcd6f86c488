"""What an engine's start-up log says about its settings, its memory and whether it started."""

from __future__ import annotations

import re
from typing import Any

from rooflab.files.kinds import STARTUP_LOGS
from rooflab.files.limits import check_length
from rooflab.files.lines import plain_text
from rooflab.files.secrets import without_secrets
from rooflab.launch.pasted.settings import FIELDS
from rooflab.measurements.results import startup_engines
from rooflab.measurements.results.startup_lines import Log

MAX_LINE_LENGTH = 40_000
LOG_FIELDS = (
    *("engine_version", "max_context", "max_batched_tokens", "weights_gib", "kv_gib", "kv_tokens"),
    *("state_gib", "graph_gib", "started", "total_gib", "activation_gib", "non_torch_gib"),
    *("free_before_load_gib", "gpu", "failure", "failure_line"),
)
FAILURES = {
    "cache_below_context": r"larger than the (available KV cache memory|maximum number of tokens)"
    r"|To serve at least one request",
    "no_cache": r"No available memory for the cache blocks"
    r"|Not enough memory\. Please try to increase"
    r"|leave no GPU memory for the KV cache",
    "memory_in_use": r"Free memory on device.{0,80} is less than desired"
    r"|memory capacity is unbalanced",
    "out_of_memory": r"(?i:out of memory)|OutOfMemoryError|failed to allocate \w+ buffer"
    r"|unable to allocate \w+ buffer|ErrorOutOfDeviceMemory",
    "context_above_model": r"is greater than the derived (max_model_len|context_length)",
    "bad_flag": r"error: (unrecognized arguments|argument |ambiguous option|invalid argument)"
    r"|No such option|error while handling argument|Invalid value for '-",
    "layout": r"must be divisible by|is not divisible by",
    "too_few_gpus": r"number of required GPUs exceeds|invalid device ordinal"
    r"|larger than the number of available GPUs",
    "attention_backend": r"(?i:attention[ _-]backend)|No valid attention|requires flash_attn",
    "nccl": r"NCCL error|nccl(System|Internal|UnhandledCuda|Remote)Error|ncclInvalidUsage",
    "other": "",
}
"""The first of these that any error line matches is the cause."""
_ERROR = re.compile(
    r"(?<![\w.])[\w.]{0,80}(?:Error|Exception)(?::| *$)|\b[Ee]rror(?::| loading model"
    r"| while handling)"
    r"|cudaMalloc failed|failed to (?:allocate|load model|create context)|ErrorOutOfDeviceMemory"
    r"|V cache quantization requires|Scheduler hit an exception"
)
_NOTABLE = re.compile("rror|xception|fail|flash_attn|Traceback|sigquit")
_HARMLESS = re.compile(
    r"\b(WARNING|DEBUG)\b|\[W\]|Warning:|Ignor(e|ing) |\bexcept |\braise |server_args=|args: "
)
_FATAL = re.compile(
    r"Traceback \(most|failed to start|initialization failed|sigquit|exiting due to|: error: "
    r"|^(?:Error|error)\b|failed to (?:load model|create context)|Scheduler hit an exception"
)
_READY = re.compile(
    r"Application startup complete|fired up and ready|Uvicorn running on"
    r"|Starting vLLM (API )?server"
    r"|server is listening on|all slots are idle|: model loaded"
)


def read_startup_log(text: str) -> dict[str, Any] | None:
    """None if the text is no start-up log. A field is None where the log does not say."""
    check_length(text, "startup_log")
    text = "\n".join(line[:MAX_LINE_LENGTH] for line in plain_text(text).split("\n"))
    starts = {
        name: line.start() for name, sign in STARTUP_LOGS.items() if (line := sign.search(text))
    }
    if not starts:
        return None
    # SGLang's logs can hold lines of the vLLM that it imports.
    engine = "sglang" if "sglang" in starts else min(starts, key=starts.__getitem__)
    log = Log(_last_start(text, engine))
    found = dict.fromkeys((*FIELDS, *LOG_FIELDS)) | startup_engines.READERS[engine](log)
    found |= {"engine": engine, "gpu": startup_engines.gpu_name(log), **_outcome(log.text)}
    found |= {"context": found["max_context"], "chunk": found["max_batched_tokens"]}
    return {k: without_secrets(v)[:400] if isinstance(v, str) else v for k, v in found.items()}


def _last_start(text: str, engine: str) -> str:
    """A container that restarts logs each attempt."""
    first_lines = {"vllm": "vLLM API server version", "sglang": "server_args=ServerArgs("}
    start = text.rfind(first_lines[engine]) if engine in first_lines else -1
    is_restart = start > 0 and (_FATAL.search(text, 0, start) or _READY.search(text, 0, start))
    return text[start:] if is_restart else text


def _outcome(text: str) -> dict[str, Any]:
    """A log that neither fails nor gets as far as serving leaves `started` None."""
    if _READY.search(text):
        return {"started": True}
    lines = [line for line in text.split("\n") if _NOTABLE.search(line)]
    lines = [line[:2000] for line in lines if not _HARMLESS.search(line[:300])]
    errors = [(line, found.start()) for line in lines if (found := _ERROR.search(line))]
    is_fatal = any(map(_FATAL.search, lines))
    for code, pattern in FAILURES.items():
        causes = [(line, at) for line, at in errors if re.search(pattern, line)]
        if causes and (pattern or is_fatal):
            line, at = next((x for x in causes if "Traceback" not in x[0]), causes[0])
            line = re.sub(r"(unrecognized arguments:)(.*)", _only_flags, line[at:])
            return {"started": False, "failure": code, "failure_line": line.strip()}
    return {"started": True} if "init engine (profile" in text else {}


def _only_flags(match: re.Match[str]) -> str:
    """A mistyped flag's value may be a secret."""
    return " ".join([match[1], *re.findall(r"(?<!\S)--[\w-]+", match[2])])
