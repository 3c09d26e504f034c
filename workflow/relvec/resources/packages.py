"""Data that comes in conda-forge packages. No conda is needed."""

import asyncio
import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from xopen import xopen

from relvec.config.schema import Downloads
from relvec.errors import RelvecError
from relvec.resources.cache import cache_folder, cached, download


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    subdir: str
    sha256: str
    megabytes: int
    members: str  # a regular expression; its group is the path that a member gets in the cache

    def folder(self, settings: Downloads) -> Path:
        return cache_folder(settings) / f"{self.name}-{self.version}-{self.sha256[:8]}"


DEFAULT_TAGGER = "en_core_web_sm"
PACKAGES = {
    "nltk_data": Package(
        "nltk_data",
        "2022.05.27",
        "linux-64",  # listed there alone, though it is only data
        "d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e",
        496,
        r"lib/nltk_data/(?:corpora|models)/((?:wordnet|word2vec_sample|gutenberg|reuters|movie_reviews|brown|abc"
        r"|masc_tagged|state_union|inaugural|europarl_raw/english|framenet_v17/(?:lu|fulltext))/.+)",
    ),
    "en_core_web_sm": Package(
        "spacy-model-en_core_web_sm",
        "3.8.0",
        "noarch",
        "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
        13,
        r"site-packages/en_core_web_sm/en_core_web_sm-3\.8\.0/(.+)",
    ),
    "en_core_web_lg": Package(
        "spacy-model-en_core_web_lg",
        "3.8.0",
        "noarch",
        "7f327ddbca8c1a72d9e2540dfdb11c1a6a0d2303b56d0f0f9420a8c8565850c5",
        310,
        r"site-packages/en_core_web_lg/en_core_web_lg-3\.8\.0/(vocab/.+)",
    ),
}


def fetch_package(package: Package, settings: Downloads, threads: int = 1) -> Path:
    """The cached folder of the package's needed members."""

    def make(folder: Path) -> None:
        folder.mkdir()
        with TemporaryDirectory(dir=folder) as scratch:
            url = _find(package, settings.channel, Path(scratch))
            archive = Path(scratch) / url.rsplit("/", 1)[-1]
            download(url, archive, package.sha256)
            unpack(archive, package.members, folder, threads)

    return cached(package.folder(settings), make)


def spacy_model(name: str, settings: Downloads) -> str:
    """What spacy.load takes for the `tagger.model` setting."""
    return str(fetch_package(PACKAGES[name], settings)) if name == DEFAULT_TAGGER else name


def nltk_data(settings: Downloads) -> Path:
    return fetch_package(PACKAGES["nltk_data"], settings)


def unpack(archive: Path, members: str, folder: Path, threads: int = 1) -> None:
    """Write the regular files that match. No member can land outside the folder."""
    for stream in _tar_streams(archive, threads):
        with stream, tarfile.open(fileobj=stream, mode="r|") as tar:
            for member in tar:
                if member.isfile() and (match := re.fullmatch(members, member.name)):
                    try:
                        tar.extract(member.replace(name=match[1], deep=False), folder, filter="data")
                    except tarfile.FilterError as error:
                        raise RelvecError(f"{archive.name}: {error}") from error


def _tar_streams(archive: Path, threads: int) -> Iterator[IO[bytes]]:
    if archive.name.endswith(".conda"):
        import zipfile

        with zipfile.ZipFile(archive) as outer:
            for name in outer.namelist():
                if name.startswith("pkg-"):
                    yield xopen(outer.open(name), "rb", format="zst", threads=0)
    else:
        import indexed_bzip2

        yield indexed_bzip2.open(str(archive), parallelization=threads)


def _find(package: Package, channel: str, scratch: Path) -> str:
    from rattler import Gateway

    spec = f"{package.name}=={package.version}"
    query = Gateway(cache_dir=scratch).query([channel], [package.subdir], [spec], recursive=False)  # type: ignore[list-item]
    try:
        records = [record for found in asyncio.run(query) for record in found]
    except Exception as error:  # rattler's errors share no base class
        raise RelvecError(f"the download of {spec} from the channel {channel} failed: {error}") from error
    for record in records:
        if record.sha256 and record.sha256.hex() == package.sha256:
            return str(record.url)
    raise RelvecError(f"the channel {channel} has no {spec} with SHA-256 {package.sha256}")
