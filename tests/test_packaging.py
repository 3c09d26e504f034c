import os
import subprocess
import sys

import pytest

from tests.support import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def install(source, folder):
    subprocess.run([*PIP, "install", *OFFLINE, "--target", folder, source], check=True)
    for path in folder.rglob("*"):
        path.chmod(path.stat().st_mode & ~0o222)


def run(installation, folder, *arguments):
    command = [sys.executable, installation / "bin/relvec", "run", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(installation)}
    done = subprocess.run(command, cwd=folder, env=environment, text=True, capture_output=True)
    assert not done.returncode, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout + done.stderr


def dates(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_the_wheel_repeats_the_checkouts_run_bit_for_bit_on_other_cores(project, tmp_path):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT], check=True)
    installation, work = tmp_path / "installed", tmp_path / "work"
    install(next(tmp_path.glob("*.whl")), installation)
    work.mkdir()
    for path in [project / "settings.yaml", *project.glob("my *")]:
        (work / path.name).write_bytes(path.read_bytes())
    before = dates(installation)
    output = run(installation, work, "--cores", "3", "--configfile", "settings.yaml", "--printshellcmds")
    assert str(installation / "relvec/bundled/scripts") in output
    assert dates(installation) == before
    for name in ("metrics.tsv", "claims.tsv", "model/model.json", "rotated/corpus.txt", "index.html"):
        assert (work / "results" / name).read_bytes() == (project / "results" / name).read_bytes(), name


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is no git checkout")
def test_an_installation_from_a_git_url_plans_the_default_run(tmp_path):
    install(f"git+{ROOT.as_uri()}", tmp_path / "installed")
    output = run(tmp_path / "installed", tmp_path, "--cores", "8", "--dry-run", "--printshellcmds")
    assert "results/index.html" in output
    assert str(tmp_path / "installed/relvec/bundled/scripts") in output
