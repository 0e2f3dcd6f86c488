"""Where the bundled specs, content, locales and templates are, and how their YAML is read."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent


def data_dir(name: str) -> Path:
    """A data folder: the wheel's copy once installed, else the checkout's top-level folder."""
    packaged = _PACKAGE / "_data"
    return (packaged if packaged.is_dir() else _PACKAGE.parent) / name


def yaml_loader() -> Any:
    """Imports PyYAML only when a file is read, since most commands find them all in the cache."""
    import yaml

    return getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_yaml(text: str) -> Any:
    import yaml

    return yaml.load(text, yaml_loader())
