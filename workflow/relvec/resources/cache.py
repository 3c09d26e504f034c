"""The download cache, which several runs and several users may share."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from relvec.config.schema import Downloads
from relvec.errors import RelvecError
from relvec.files.writing import whole_or_nothing
from relvec.progress import progress

log = logging.getLogger(__name__)


def cache_folder(settings: Downloads) -> Path:
    return Path(
        settings.cache_dir or os.environ.get("RELVEC_CACHE") or user_cache_path("relvec") / "downloads"
    )


def cached(entry: Path, make: Callable[[Path], None]) -> Path:
    """The entry, made by one process only. An entry is never changed, so reading it needs no lock."""
    if not entry.exists():
        entry.parent.mkdir(parents=True, exist_ok=True)
        lock = entry.with_name(f".{entry.name}.lock")
        with suppress(FileExistsError, PermissionError):  # the next user must be able to take it too
            lock.touch(exist_ok=False)
            lock.chmod(0o666)
        with FileLock(lock):
            if not entry.exists():
                with whole_or_nothing(entry) as scratch:
                    make(scratch)
    return entry


def download(url: str, target: Path, sha256: str) -> None:
    import requests  # slow to import, and most runs find everything cached

    log.info("downloading %s", url)
    try:
        with requests.get(url, stream=True, timeout=(30, 300)) as response, target.open("wb") as file:
            response.raise_for_status()
            size = int(response.headers.get("content-length", 0)) or None
            with progress(url.rsplit("/", 1)[-1], size, "bytes") as bar:
                for chunk in response.iter_content(1 << 20):
                    bar.update(file.write(chunk))
    except requests.RequestException as error:
        raise RelvecError(f"the download of {url} failed: {error}") from error
    check_hash(target, sha256, url)


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def check_hash(path: Path, sha256: str, origin: str) -> None:
    if (found := file_hash(path)) != sha256:
        raise RelvecError(f"{origin}: its SHA-256 is {found}, but the pinned file has {sha256}")
