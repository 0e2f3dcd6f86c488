"""Hand-made counter files. None of them is a real tool's output."""

import csv
import io

TIME, READ, WRITTEN = "gpu__time_duration.sum", "dram__bytes_read.sum", "dram__bytes_write.sum"
TENSOR = "sm__ops_path_tensor_src_bf16_dst_fp32.sum"
CYCLES = "gpc__cycles_elapsed.avg"
GEMM = {
    TIME: ("us", "100.00"),
    READ: ("Mbyte", "150.00"),
    WRITTEN: ("byte", "50,000,000"),
    TENSOR: ("", "20,000,000,000"),
}


def written(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()


def details(*launches, delimiter=","):
    """Each launch is a name, and a unit and a value by metric."""
    rows = [
        (index, name, "Section", metric, *cell)
        for index, (name, metrics) in enumerate(launches)
        for metric, cell in metrics.items()
    ]
    header = ("ID", "Kernel Name", "Section Name", "Metric Name", "Metric Unit", "Metric Value")
    return written([header, *rows], delimiter)


def raw(*launches):
    metrics = launches[0][1]
    head = [("ID", "Kernel Name", *metrics), ("", "", *(unit for unit, _ in metrics.values()))]
    rows = [
        (i, name, *(v for _, v in metrics.values())) for i, (name, metrics) in enumerate(launches)
    ]
    return written([*head, *rows])


def log(*launches):
    """Each launch is a name, its cycles and its DRAM reads."""
    text, cycles, reads = "-gpgpu_clock_domains 1000.0:1000.0:1000.0:2000.0 # MHz\n", 0, 0
    for name, own_cycles, own_reads in launches:
        cycles, reads = cycles + own_cycles, reads + own_reads
        text += f"kernel_name = {name} \ngpu_sim_cycle = {own_cycles}\n"
        text += f"gpu_tot_sim_cycle = {cycles}\ntotal dram reads = {reads}\ntotal dram writes = 0\n"
    return text


def statistics(*rows):
    return "\n".join(["-" * 100 + ",", r"gpu_tot_sim_cycle\s*=\s*(.*),", *rows, ""])


SUMMARY = 'Time (%),Total Time (us),Instances,Name\n75.0,300,3,"gemm<1, 2>"\n25.0,100,10,rms_norm\n'
SIMULATED = log(("_Z1aPf", 110, 10), ("_ZN2ns1bIfEEvT_", 180, 20), ("_Z1aPf", 400, 0))
HARDWARE = details(
    *(
        (name, {CYCLES: ("cycle", cycles)})
        for name, cycles in (
            ("a(float *)", 100),
            ("void ns::b<float>(T1)", 200),
            ("a(float *)", 400),
        )
    )
)
