"""Serving many clients: the closed loop, sessions, the prefix cache and disaggregation."""
