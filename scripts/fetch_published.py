"""Copy a published data set from data_dir or the download cache."""

import shutil
from pathlib import Path

from relvec.config.schema import Downloads
from relvec.resources.published import fetch_published, published_files


def main(files: list[str], folder: Path, data_dir: Path | None, downloads: Downloads) -> None:
    pins = published_files()
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(fetch_published(pins[file], data_dir, downloads), folder / file)
