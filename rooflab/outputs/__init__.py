"""Everything that rooflab writes goes through here. `ownership` decides what may be replaced."""
