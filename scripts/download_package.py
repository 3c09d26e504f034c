"""Bring a package into the download cache."""

from pathlib import Path

from relvec.config.schema import Downloads
from relvec.resources.packages import PACKAGES, fetch_package


def main(name: str, receipt: Path, downloads: Downloads, threads: int) -> None:
    package = PACKAGES[name]
    fetch_package(package, downloads, threads)
    receipt.write_text(f"{package.name} {package.version} sha256:{package.sha256}\n")
