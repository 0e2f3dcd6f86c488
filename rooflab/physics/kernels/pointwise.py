"""Norms, activations and other kernels that stream over their input once."""

from rooflab.formula import Num, const
from rooflab.physics.kernels.work import POINTWISE, Work, memory_s
from rooflab.physics.system.formats import PEAK_VECTOR


def pointwise(
    *, flops: Num = 0, min_bytes: Num = 0, extra_bytes: Num = 0, peak: Num = PEAK_VECTOR
) -> Work:
    return Work(
        flops=flops,
        peak=peak,
        min_bytes=min_bytes,
        extra_bytes=extra_bytes,
        floor_s=POINTWISE("floor"),
        fitted_s=memory_s(const(min_bytes) + extra_bytes) / POINTWISE("memory_efficiency"),
    )
