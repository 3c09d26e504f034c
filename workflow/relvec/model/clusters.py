"""The outcome of clustering, and the file that carries it over to a later batch."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import xxhash

from relvec.errors import RelvecError
from relvec.files.writing import whole_or_nothing

_STATE_VERSION = 1


class Assignment(NamedTuple):
    cluster: str
    canonical: str
    opposite: str
    inverse: bool
    negated: bool
    modality: str


class Membership(NamedTuple):
    """A core's canonical relation, and whether it is that relation's inverse or negation."""

    canonical: str
    inverse: bool = False
    negated: bool = False


def cluster_id(canonical: str) -> str:
    return "r" + xxhash.xxh3_64_hexdigest(canonical.encode(errors="replace"))[:12]


@dataclass(frozen=True)
class Clusters:
    members: dict[str, Membership]  # by core, of this batch and the earlier ones
    rows: list[Assignment] = field(default_factory=list)  # one for each phrase, in order
    summary: dict[str, int] = field(default_factory=dict)
    unknown_words: list[str] = field(default_factory=list)

    def save(self, path: str | os.PathLike[str]) -> None:
        with whole_or_nothing(Path(path)) as scratch:
            scratch.write_text(json.dumps({"format_version": _STATE_VERSION, "members": self.members}))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Clusters":
        try:
            state = json.loads(Path(path).read_bytes())
            if state["format_version"] != _STATE_VERSION:
                raise RelvecError(
                    f"{path}: it has format version {state['format_version']}, and this relvec reads {_STATE_VERSION}"
                )
            members = {core: Membership(*entry) for core, entry in state["members"].items()}
            if any(entry.canonical not in members for entry in members.values()):
                raise ValueError("a canonical relation is missing")
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise RelvecError(f"{path}: this is no file of saved clusters ({error!r})") from error
        return cls(members)
