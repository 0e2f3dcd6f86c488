"""Hand-made traces."""

import json


def kernel(name, ts, dur, *, stream=7, correlation=0, pid=0, cat="kernel"):
    args = {"stream": stream, "correlation": correlation}
    return {"ph": "X", "cat": cat, "name": name, "pid": pid, "ts": ts, "dur": dur, "args": args}


def launch(ts, correlation, pid=100):
    return kernel("cudaLaunchKernel", ts, 1, correlation=correlation, pid=pid, cat="cuda_runtime")


def mark(name, ts, dur, pid=100, cat="user_annotation"):
    return {"ph": "X", "cat": cat, "name": name, "pid": pid, "ts": ts, "dur": dur}


def saved(path, events, **header):
    path.write_text(json.dumps({**header, "traceEvents": events}))
    return path


THREE = [kernel("gemm", 0, 10), kernel("ncclAllReduce", 5, 15, stream=8), kernel("gemm", 30, 10)]
BEGIN_END = [
    half
    for k in THREE
    for half in (
        {**k, "ph": "B", "tid": k["args"]["stream"], "dur": None},
        {"ph": "E", "pid": 0, "tid": k["args"]["stream"], "ts": k["ts"] + k["dur"]},
    )
]


def written(folder, contents):
    paths = [folder / f"{index}.dat" for index in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return paths


def rank_events(late, *, gpu=0, host=100):
    """Three steps, 100 µs apart: a matmul of 20 µs, or 30 if late, and an all-reduce until 35."""
    events, work = [], 30 if late else 20
    for step in range(3):
        start, ids = 1000 + 100 * step, {"correlation": step + 1, "pid": gpu}
        events += [
            mark("step[DECODE bs=4]", 10 * step, 5, host),
            launch(10 * step + 1, step + 1, host),
            kernel("nvjet_tst", start, work, **ids),
            kernel("cross_device_reduce_1stage", start + work, 35 - work, **ids),
        ]
    return events
