"""The model folder: arrays, and a model.json with the format version and each file's hash."""

import json
import mmap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import xxhash

from relvec.errors import RelvecError
from relvec.files.bundles import bundle_files, load_bundle, save_bundle
from relvec.files.writing import write_json
from relvec.model.comparison import Comparer
from relvec.model.index import PhraseIndex

FORMAT_VERSION = 1
MANIFEST = "model.json"


@dataclass(frozen=True)
class Contents:
    comparer: Comparer
    index: PhraseIndex


def save_model(contents: Contents, about: dict[str, Any], folder: Path) -> None:
    save_bundle(contents, folder)
    hashes = {path.relative_to(folder).as_posix(): _hash(path) for path in sorted(folder.rglob("*.npy"))}
    write_json(folder / MANIFEST, {"format_version": FORMAT_VERSION, "about": about, "files": hashes})


def load_model(folder: Path) -> tuple[Contents, dict[str, Any]]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if (version := manifest["format_version"]) != FORMAT_VERSION:
            cause = "is from a newer relvec" if version > FORMAT_VERSION else "is damaged"
            raise RelvecError(
                f"{folder / MANIFEST}: the model {cause}: "
                f"it has format version {version}, and this relvec reads {FORMAT_VERSION}"
            )
        hashes, about = manifest["files"], manifest["about"]
        for name in bundle_files(Contents):
            if _hash(folder / name) != hashes[name]:
                raise RelvecError(
                    f"{folder / name}: the model is damaged: this file has changed since it was saved"
                )
    except OSError as error:
        state = "the model is damaged" if (folder / MANIFEST).exists() else "there is no relvec model here"
        raise RelvecError(f"{error.filename}: {state}: {error.strerror}") from error
    except (ValueError, LookupError, TypeError) as error:
        raise RelvecError(f"{folder / MANIFEST}: the model is damaged: {error!r}") from error
    return load_bundle(Contents, folder), about


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        if not path.stat().st_size:
            return ""
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            return xxhash.xxh3_64_hexdigest(content)
