"""`make check-launch`: our commands, put to the engines' own parsers and config checks."""
