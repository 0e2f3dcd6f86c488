"""Reads users' files: encodings, gzip, size limits, tables, dates and each file's kind."""
