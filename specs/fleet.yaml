# The GPUs that `rooflab fleet` tries unless it is given others: the current data-centre ones.
gpus: [H100, H200, B200, B300, GB200, GB300, MI300X, MI325X, MI355X]
