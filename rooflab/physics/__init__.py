"""The formulas, which are traced once.

They hold no interface text and no model's name, and read no file but the tables in
`specs/formats/`.
"""
