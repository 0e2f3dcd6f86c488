"""Per-kernel counters from Nsight Compute, Nsight Systems, Accel-Sim and GPGPU-Sim."""
