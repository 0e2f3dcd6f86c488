"""Measured tables and benchmark results: reading them, and scoring estimates against them."""
