"""The commands that an engine refuses before memory matters, and the loads that it rejects."""

from __future__ import annotations

from rooflab.diagnosis.case import Case
from rooflab.diagnosis.deployment import Deployment, Workload, at_start
from rooflab.diagnosis.layouts import other_layouts
from rooflab.diagnosis.names import is_published_id
from rooflab.formula import values
from rooflab.launch.pasted import Pasted
from rooflab.physics.inference.chunking import CHUNK
from rooflab.text import say


def _report(
    case: Case,
    server: Deployment,
    load: Workload,
    code: str,
    changes: dict[str, object],
    figure: str = "start",
    **counts: float,
) -> bool:
    evidence = say(f"diagnosis.evidence.{code}", **{n: f"{x:,.0f}" for n, x in counts.items()})
    link = server.but(changes).link("infer/serve", load)
    case.find(code, [evidence], link, figure=figure, changes=changes)
    return True


def refuses_command(case: Case, command: Pasted, server: Deployment, load: Workload) -> bool:
    stated, longest = command.setup, int(server.setup.model.variables["max_context"])
    if 0 < longest < (stated["context"] or 0) and command.refuses("context_above_model"):
        counts = {"context": stated["context"], "longest": longest}
        if is_published_id(case, server.setup.model):
            return _report(
                case, server, load, "context_above_model", {"context": longest}, **counts
            )
        case.note("unknown.long_context", longest=f"{longest:,}")
    chunk, requests = stated["chunk"], stated["max_requests"]
    if chunk and requests and chunk < requests and command.refuses("chunk_below_requests"):
        counts = {"chunk": chunk, "requests": requests}
        return _report(case, server, load, "chunk_below_requests", {"chunk": None}, **counts)
    visible = stated["visible_gpus"]
    if visible and visible < (stated["gpus"] or 0) and not command.may_span_machines:
        tried = other_layouts(server, visible)
        started = at_start([server.but(each) for each in tried], load)
        changes = next((x for x, found in zip(tried, started, strict=True) if found["runs"]), {})
        counts = {"visible": visible, "gpus": stated["gpus"]}
        return _report(case, server, load, "too_few_gpus", changes, **counts)
    return False


def rejects_load(case: Case, server: Deployment, load: Workload) -> bool:
    """For a load that the user gave. One that was measured has run, and an assumed one is cut."""
    needed = load.isl + (load.osl if "osl" in case.given else 1)
    if 0 < server.context < needed:
        longest = int(server.setup.model.variables["max_context"])
        roomy = min(longest, 2 ** needed.bit_length())
        changes: dict[str, object] = {"context": roomy} if needed <= longest else {}
        counts = {"context": server.context, "needed": needed}
        return _report(case, server, load, "context_below_load", changes, "requests", **counts)
    command = case.command
    if command and command.refuses("prompt_above_chunk") and not server["chunked_prefill"]:
        chunked = {"chunked_prefill": True}
        chunk = float(values({"": CHUNK}, server.but(chunked).bind(load))[""])
        if load.isl > chunk and not command.unresolved:
            counts = {"chunk": int(chunk), "isl": load.isl}
            return _report(
                case, server, load, "prompt_above_chunk", {**chunked}, "requests", **counts
            )
    return False
