"""From traffic to a fleet: how many GPUs, of which kind, run in which way, at what cost."""
