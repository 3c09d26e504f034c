import hashlib
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from relvec.config.schema import Downloads
from relvec.errors import RelvecError
from relvec.resources.packages import PACKAGES, fetch_package, unpack
from relvec.resources.published import fetch_published

PIN = {
    "file": "set/pairs.txt",
    "repository": "a/b",
    "commit": "c",
    "path": "pairs.txt",
    "sha256": hashlib.sha256(b"pairs").hexdigest(),
}


@pytest.fixture
def server(tmp_path):
    """A server on loopback: the file that it serves, the requests that it got, and settings that point to it."""
    (served := tmp_path / "site/a/b/c/pairs.txt").parent.mkdir(parents=True)
    served.write_bytes(b"pairs")
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "site")) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{running.server_port}"
        yield (
            served,
            requests,
            Downloads(
                cache_dir=str(tmp_path / "cache"),
                channel=address,
                published_url=address + "/{repository}/{commit}/{path}",
            ),
        )
        running.shutdown()


def test_many_runs_at_once_download_a_file_once(server):
    _, requests, settings = server
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(lambda _: fetch_published(PIN, None, settings).read_bytes(), range(6))) == {
            b"pairs"
        }
    assert requests == ["/a/b/c/pairs.txt"]


def test_data_dir_comes_first(server, tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / PIN["file"]).write_bytes(b"pairs")
    assert fetch_published(PIN, tmp_path, server[2]) == tmp_path / PIN["file"]
    assert not server[1]


@pytest.mark.parametrize(("content", "cause"), [(b"other", "SHA-256"), (None, "404")])
def test_a_failed_download_leaves_nothing(server, content, cause):
    served, _, settings = server
    served.write_bytes(content) if content else served.unlink()
    with pytest.raises(RelvecError, match=cause):
        fetch_published(PIN, None, settings)
    assert [path for path in Path(settings.cache_dir).iterdir() if path.suffix != ".lock"] == []


def test_a_channel_without_the_package_is_a_clear_error(server):
    with pytest.raises(RelvecError, match="spacy-model-en_core_web_sm"):
        fetch_package(PACKAGES["en_core_web_sm"], server[2])


def test_no_archive_member_lands_outside_the_cache(tmp_path):
    with tarfile.open(tmp_path / "package.tar.bz2", "w:bz2") as tar:
        tar.addfile(tarfile.TarInfo("data/fine"))
        tar.addfile(tarfile.TarInfo("data/../escaped"))
    with pytest.raises(RelvecError, match="outside"):
        unpack(tmp_path / "package.tar.bz2", "data/(.+)", tmp_path / "cache")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["cache", "fine", "package.tar.bz2"]
