"""Where the bundled specs, content, locales and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def data_dir(name: str) -> Path:
    """A data folder: the wheel's copy once installed, else the checkout's top-level folder."""
    packaged = _PACKAGE / "_data"
    return (packaged if packaged.is_dir() else _PACKAGE.parent) / name
