"""Outputs, data and settings that several pages have in common."""
