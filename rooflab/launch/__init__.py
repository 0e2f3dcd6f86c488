"""Writes the commands that start an engine with the settings of an estimate."""
