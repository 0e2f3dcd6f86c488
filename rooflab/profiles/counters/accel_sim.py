"""The log of GPGPU-Sim or Accel-Sim, and the CSV that Accel-Sim's `get_stats.py` makes of logs."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rooflab.files.kinds import ACCEL_SIM_HEADER
from rooflab.files.lines import stream_lines
from rooflab.files.source import Source
from rooflab.files.table import split_cells
from rooflab.profiles.counters.numbers import NumberParser, refusal
from rooflab.profiles.counters.runs import (
    MAX_KERNELS,
    SECTOR_BYTES,
    Kernel,
    Run,
    product,
    total_or_none,
)
from rooflab.text import say

_TOTALS = {
    "gpu_tot_sim_cycle": "cycles",
    "gpu_tot_sim_insn": "thread_instructions",
    "gpgpu_n_tot_w_icount": "warp_instructions",
    "total dram reads": "dram_reads",
    "total dram writes": "dram_writes",
    "L2_total_cache_accesses": "l2_accesses",
}
"""A log gives these as running totals, and the CSV gives them per kernel."""
_PER_KERNEL = {"gpu_sim_cycle": "cycles", "gpu_sim_insn": "thread_instructions"}
_STATISTIC = re.compile(rf"\s*({'|'.join([*_TOTALS, *_PER_KERNEL])})\s*=\s*(\S+)")
_OPTION = re.compile(r"-(gpgpu_\w+|dram_\w+)\s+([^\s#]+)")
_KERNEL = re.compile(r"\s*kernel_name\s*=(.*)")
_DIVIDER = re.compile(r"""["' ]*-{50,}[\s"',;|]*""")
_CSV_NAME = re.compile(
    rf"{'|'.join([*_TOTALS, *_PER_KERNEL])}|kernel_launch_uid|gpgpu_silicon_slowdown"
)
_WHOLE_RUN = "final_kernel"


def _kernel(
    name: str, launches: int | None, counts: Mapping[str, float | None], request_bytes: float
) -> Kernel:
    requests = total_or_none([counts.get("dram_reads"), counts.get("dram_writes")])
    known = {key: counts.get(key) for key in _TOTALS.values()}
    return Kernel(
        name, launches, dram_bytes=product(requests, request_bytes), precision=None, **known
    )


def _option(options: Mapping[str, str], name: str, part: int = 0) -> float | None:
    text = [*options.get(name, "").split(":"), "", "", ""][part]
    return float(text) or None if re.fullmatch(r"\d{1,9}(\.\d{0,9})?", text) else None


def _kernels_from_totals(
    blocks: list[tuple[str, dict[str, float | None]]], request_bytes: float
) -> list[Kernel]:
    """A log that begins after the first kernel leaves the first one's running totals unknown."""
    kernels, before = [], None
    for name, block in blocks:
        total, kernel_cycles = block.get("gpu_tot_sim_cycle"), block.get("gpu_sim_cycle")
        if total == kernel_cycles or (before is None and None in (total, kernel_cycles)):
            before = dict.fromkeys(_TOTALS, 0.0)
        counts: dict[str, float | None] = {}
        for key, to in _TOTALS.items():
            change = total_or_none([block.get(key), product((before or {}).get(key), -1)])
            counts[to] = None if change is None or change < 0 else change
        counts |= {to: block[key] for key, to in _PER_KERNEL.items() if key in block}
        kernels.append(_kernel(name, 1, counts, request_bytes))
        before = {key: value for key, value in block.items() if value is not None}
    return kernels


def read_log(source: Source) -> list[Run]:
    options: dict[str, str] = {}
    blocks: list[tuple[str, dict[str, float | None]]] = []
    number = NumberParser(source, (), (), ",")
    for index, line in stream_lines(source, "counters"):
        if found := _OPTION.match(line):
            options[found[1]] = found[2]
        elif found := _KERNEL.match(line):
            if len(blocks) == MAX_KERNELS:
                raise refusal(source, "too_many", limit=f"{MAX_KERNELS:,}")
            blocks.append((found[1].strip(), {}))
        elif blocks and (found := _STATISTIC.match(line)):
            blocks[-1][1].setdefault(found[1], number(found[2], index))
    blocks = [block for block in blocks if block[1]]
    if not blocks:
        raise refusal(source, "sim_no_kernels")

    def options_product(*names: str) -> float | None:
        return product(*(_option(options, name) for name in names))

    bus = ("gpgpu_dram_buswidth", "gpgpu_n_mem_per_ctrlr")
    request_bytes = options_product(*bus, "gpgpu_dram_burst_length")
    core_mhz, dram_mhz = (_option(options, "gpgpu_clock_domains", part) for part in (0, 3))
    per_clock = options_product(*bus, "gpgpu_n_mem", "dram_data_command_freq_ratio")
    cores = ("gpgpu_n_clusters", "gpgpu_n_cores_per_cluster", "gpgpu_num_sched_per_core")
    notes = [] if request_bytes else [say("counters.note.request_size")]
    if len(blocks[-1][1]) < len(blocks[0][1]):
        notes.append(say("counters.note.log_cut"))
    return [
        Run(
            str(source.path),
            "gpgpu_sim_log",
            "simulated",
            _kernels_from_totals(blocks, request_bytes or SECTOR_BYTES),
            clock_hz=product(core_mhz, 1e6),
            peak_dram_bytes_per_s=product(per_clock, dram_mhz, 1e6),
            schedulers=options_product(*cores),
            notes=notes,
        )
    ]


def _statistic(title: str) -> str | None:
    """A block is titled with the regular expression that extracted its values."""
    if title.startswith("gpgpu_simulation_rate") and "cycle" in title:
        return "cycles_per_s"
    found = _CSV_NAME.match(title.removeprefix("\\s+").removeprefix("^"))
    return {**_TOTALS, **_PER_KERNEL}.get(found[0], found[0]) if found else None


def _cells_of_blocks(source: Source, delimiter: str) -> list[tuple[str, str, str, str, int]]:
    """For each value: its configuration, kernel, statistic, text and line."""
    found: list[tuple[str, str, str, str, int]] = []
    title: str | None = ""
    header: list[str] = []
    for number, line in stream_lines(source, "counters"):
        row = split_cells(line, delimiter)
        if _DIVIDER.fullmatch(line):
            title, header = None, []
        elif not any(row):
            continue
        elif title is None:
            title = _statistic(row[0]) or ""
        elif row[0] in ("APPS", "CFG"):
            header = row[: max(place for place, cell in enumerate(row) if cell) + 1]
        elif title and header and (header[0] == "CFG" or "--" in row[0]):
            if len(row) < len(header):
                raise refusal(source, "truncated", line=number)
            if len(found) > 10 * MAX_KERNELS:
                raise refusal(source, "too_many", limit=f"{MAX_KERNELS:,}")
            for column, text in zip(header[1:], row[1:], strict=False):
                config, label = (column, row[0]) if header[0] == "APPS" else (row[0], column)
                if "--" in label and config != "AVG":
                    found.append((config, label, title, text, number))
    return found


def _csv_run(
    source: Source, config: str, app: str, rows: dict[str, dict[str, float | None]]
) -> Run:
    whole = rows.get(_WHOLE_RUN, {})
    clock = product(whole.get("gpgpu_silicon_slowdown"), whole.get("cycles_per_s"))
    named = {name: counts for name, counts in rows.items() if name != _WHOLE_RUN}
    numbered = all(re.search(r"--\d+$", name) for name in named)
    grain = "run" if not named else "launch" if numbered else "name"
    kernels = []
    for name, counts in (named or {app: whole}).items():
        launches = 1 if grain == "launch" else int(counts.get("kernel_launch_uid") or 0) or None
        kernels.append(_kernel(re.sub(r"--\d+$", "", name), launches, counts, SECTOR_BYTES))
    return Run(
        str(source.path),
        "accel_sim_csv",
        "simulated",
        kernels,
        grain,
        workload=app,
        device=config,
        # The slowdown is a whole number, so the product falls just short.
        clock_hz=round(clock or 0, -5) or None,
        notes=[say("counters.note.request_size")],
    )


def read_csv(source: Source) -> list[Run]:
    """A run for each configuration and application."""
    axes = ACCEL_SIM_HEADER.search(source.head)
    delimiter = axes[2] if axes else ","
    found = _cells_of_blocks(source, delimiter)
    texts = [text for *_, text, _ in found[:5000]]
    number = NumberParser(source, texts, texts, delimiter)
    runs: dict[tuple[str, str], dict[str, dict[str, float | None]]] = {}
    for config, label, statistic, text, line in found:
        if (value := number(text, line)) is not None:
            app, _, name = label.partition("--")
            runs.setdefault((config, app), {}).setdefault(name, {})[statistic] = value
    if not runs:
        raise refusal(source, "sim_no_kernels")
    return [_csv_run(source, *key, rows) for key, rows in runs.items()]
