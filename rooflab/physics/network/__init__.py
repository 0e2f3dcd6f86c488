"""Collectives timed alone, and bulk transfers between pools of GPUs."""
