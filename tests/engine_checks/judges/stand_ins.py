"""What stands in for a GPU and for the packages that need one."""

from __future__ import annotations

import importlib.abc
import importlib.machinery
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import MagicMock


@dataclass(frozen=True)
class Gpu:
    name: str
    capability: int
    """90 is compute capability 9.0."""
    memory_mib: int
    sms: int
    per_node: int


@dataclass(frozen=True)
class Job:
    """One command, as the shell handed it to its program in the working directory."""

    words: list[str]
    env: dict[str, str]
    folder: str
    gpu: Gpu


class NotJudgedError(Exception):
    """The engine's checks cannot be reached on this machine."""


class _Module(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        setattr(self, name, value := MagicMock(name=f"{self.__name__}.{name}"))
        return value


class _Mocked(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, names: Sequence[str]) -> None:
        self.prefixes = tuple(f"{name}." for name in names)

    def find_spec(self, name: str, *_: Any) -> importlib.machinery.ModuleSpec | None:
        mocked = f"{name}.".startswith(self.prefixes)
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if mocked else None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return _Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """A mocked module has no code."""


def mock(*names: str) -> None:
    """These packages, and all below them, import as empty mocks."""
    sys.meta_path.insert(0, _Mocked(names))


def stay_off_the_network() -> None:
    def refuse(event: str, args: tuple[Any, ...]) -> None:
        if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
            raise OSError(f"{event}{args[-1:]}: this check stays off the network")

    sys.addaudithook(refuse)


def describe(gpu: Gpu) -> None:
    import torch

    major, minor = divmod(gpu.capability, 10)
    memory = gpu.memory_mib * 2**20
    answers = {
        "get_device_properties": SimpleNamespace(
            name=gpu.name,
            major=major,
            minor=minor,
            total_memory=memory,
            multi_processor_count=gpu.sms,
        ),
        "get_device_capability": (major, minor),
        "get_device_name": gpu.name,
        "device_count": gpu.per_node,
        "current_device": 0,
        "mem_get_info": (memory, memory),
    }
    for name, answer in answers.items():
        setattr(torch.cuda, name, lambda *_, answer=answer, **__: answer)
