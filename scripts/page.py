"""Write index.html."""

import json
from pathlib import Path

from relvec.files.frames import read_frame
from relvec.model.queries import Model
from relvec.report.page import phrase_list, plane_lists, render_page

_TOP_PATTERNS = 60


def main(
    figures: list[Path],
    claims: Path,
    metrics: Path,
    soft_planes: Path,
    plane_pairs: Path,
    patterns: Path,
    wide_patterns: Path,
    model: Path,
    record: Path,
    tagger: Path | None,
    page: Path,
) -> None:
    loaded = Model(model)
    text = render_page(
        figures,
        {"claims": claims, "metrics": metrics, "soft_planes": soft_planes},
        patterns=read_frame(patterns).head(_TOP_PATTERNS).select("pattern", "count").rows(),
        planes=plane_lists(read_frame(plane_pairs)),
        phrases=phrase_list(loaded, read_frame(wide_patterns)),
        about=loaded.about,
        run=json.loads(record.read_text()),
        tagger=json.loads((tagger / "agreement.json").read_text()) if tagger else {},
    )
    page.write_text(text, encoding="utf-8")
