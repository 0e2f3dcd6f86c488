"""Plotly figures, and parts of them, that several pages and reports draw."""
