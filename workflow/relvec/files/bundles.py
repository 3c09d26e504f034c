"""Dataclasses of arrays as folders of .npy files, which open without being read."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

Bundle = TypeVar("Bundle")


def save_bundle(bundle: Any, folder: Path) -> None:
    """A field that is itself a dataclass becomes a folder."""
    folder.mkdir(exist_ok=True)
    for entry in fields(bundle):
        value = getattr(bundle, entry.name)
        if is_dataclass(value):
            save_bundle(value, folder / entry.name)
        else:
            np.save(folder / f"{entry.name}.npy", np.ascontiguousarray(value), allow_pickle=False)


def load_bundle(kind: type[Bundle], folder: Path) -> Bundle:
    def load(name: str, field_kind: Any) -> Any:
        if is_dataclass(field_kind):
            return load_bundle(field_kind, folder / name)  # type: ignore[arg-type]
        return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))

    return kind(*(load(entry.name, entry.type) for entry in fields(kind)))  # type: ignore[arg-type]


def bundle_files(kind: Any) -> Iterator[str]:
    for entry in fields(kind):
        if is_dataclass(entry.type):
            yield from (f"{entry.name}/{name}" for name in bundle_files(entry.type))
        else:
            yield f"{entry.name}.npy"
