import os
import re
import shutil
import subprocess

import pytest
from relvec.report.page import render_page

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = (
    "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
)

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


def shown(html, folder, script=""):
    """The page's elements once its scripts, and this one, have run."""
    (folder / "page.html").write_text(html.replace("</body>", f"<script>{script}</script></body>"))
    options = ["--headless", "--disable-gpu", *OFFLINE.split(), f"--user-data-dir={folder / 'profile'}"]
    options += ["--no-sandbox"] * (os.geteuid() == 0)
    command = [CHROMIUM, *options, "--dump-dom", (folder / "page.html").as_uri()]
    return subprocess.run(command, check=True, text=True, capture_output=True, timeout=120).stdout


def test_the_page_stands_alone_and_its_search_works(project, tmp_path):
    html = (project / "results/index.html").read_text()
    assert not re.search(r'(?:src|href)="(?!data:|#)', html)
    script = """search.value = "take"; search.dispatchEvent(new Event("input"));
        onload = () => document.title = [...document.images].filter(image => image.naturalWidth).length;"""
    page = shown(html, tmp_path, script)
    phrases = re.findall(r"<tr><td>(.*?)</td>", page.partition('id="matches"')[2].partition("</tbody>")[0])
    assert phrases
    assert all("take" in phrase for phrase in phrases)
    assert "<title>8</title>" in page


def test_corpus_text_stays_text(project, tmp_path):
    text = "</script><marquee>{{ 7 * 7 }}</marquee>"
    tables = {name: project / f"results/{name}.tsv" for name in ("claims", "metrics")}
    html = render_page(
        [],
        tables,
        patterns=[(text, 1)],
        planes=[{"planes": "set", "plane": 1, "alone": 1, "pairs": [text]}],
        soft_planes=[],
        phrases=[(text, 1, [text], [text])],
        about={"corpus_tokens": 1, "method": "sum", "sources": {}},
        run={"versions": {}, "sha256": {text: "0"}, "settings": {"corpus": text}},
        tagger={},
    )
    page = shown(html, tmp_path)
    assert "<marquee" not in page
    assert page.count("&lt;marquee&gt;{{ 7 * 7 }}") == 6
