"""Published data sets, each pinned to a commit and a hash in published.tsv."""

import csv
from pathlib import Path

from relvec.config.schema import Downloads
from relvec.errors import RelvecError
from relvec.resources.cache import cache_folder, cached, check_hash, download

PINS = Path(__file__).with_name("published.tsv")


def published_files() -> dict[str, dict[str, str]]:
    return {pin["file"]: pin for pin in csv.DictReader(PINS.read_text().splitlines(), delimiter="\t")}


def fetch_published(pin: dict[str, str], data_dir: Path | None, settings: Downloads) -> Path:
    """The file in data_dir, or else in the cache."""
    if data_dir and (local := data_dir / pin["file"]).exists():
        check_hash(local, pin["sha256"], str(local))
        return local
    entry = cache_folder(settings) / f"{pin['sha256'][:12]}-{Path(pin['file']).name}"
    try:
        return cached(entry, lambda path: download(settings.published_url.format(**pin), path, pin["sha256"]))
    except RelvecError as error:
        raise RelvecError(
            f"{error}\nTo do without the download, put the file at DATA_DIR/{pin['file']}."
        ) from error
