cli:
  counters:
    clock: A simulator's core clock, if its file does not give it.
    step_count: How many steps a counter file covers. With it, times are compared as well as shares.
    flops: The FLOPs per launch of the kernels whose name contains NAME. Can be repeated.
    placed: "On the FLOP roofline: {placed} of {rows}."
    longest: Showing the {shown} longest of {rows}; --json has them all.
    against: "{name} against the hardware"
error:
  counters:
    too_many: It holds more than {limit} kernels. Profile fewer launches.
    too_many_runs: The files hold more than {limit} runs. Choose fewer.
    truncated: Line {line} is cut short. Let the tool finish writing, then copy the file again.
    ambiguous: "Line {line}: {value} reads differently with a decimal point and a decimal comma. Export the file again with LC_ALL=C."
    not_a_count: "Line {line}: '{value}' is not a count or a time. Export the file again, and do not edit its numbers."
    unit: "The unit of {name} is '{unit}', which is missing or unknown. Keep the row of units under the header, or export again with ncu --csv --print-units base."
    ncu_not_csv: This is Nsight Compute's output, but it holds no CSV table. Run ncu with --csv, or export a report with ncu --import FILE --csv --page raw.
    ncu_no_kernels: Nsight Compute profiled no kernels. Check the kernel filter and launch count, and add --target-processes all if a child process runs them.
    ncu_permission: Nsight Compute was not allowed to read the GPU's counters (ERR_NVGPUCTRPERM). Ask an administrator for access, then profile again.
    nsys_no_kernels: This Nsight Systems output has no kernel summary. Profile with nsys profile --trace cuda --cuda-graph-trace node, then export with nsys stats --report cuda_gpu_kern_sum --format csv.
    sim_no_kernels: This simulator output has no kernel's statistics. Let the run finish a kernel in performance mode; for a CSV, run get_stats.py -k.
    flops_form: Write --flops as NAME=N, such as --flops gemm=1.7e8.
    flops_unmatched: "--flops: no kernel's name contains '{text}'."
