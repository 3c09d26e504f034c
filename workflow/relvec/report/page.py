"""The results as one self-contained page."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
import polars as pl

from relvec.config.loading import workflow_folder
from relvec.model.queries import Model
from relvec.phrases import words as w
from relvec.report.style import read_table

_LISTED_PHRASES, _NEIGHBOURS, _PAIRS_PER_PLANE = 1200, 5, 14


def phrase_list(model: Model, patterns: pl.DataFrame) -> list[tuple[str, int, list[str], list[str]]]:
    """Frequent relations, each with its count, paraphrases and opposites. Half have an object, as "have effect on"."""
    kinds = (
        f"^{w.BE}?{w.VERB}{w.PREPOSITION}?$",
        f"^[{w.VERB}{w.HAVE_OR_DO}]{w.ADJECTIVE}?{w.NOUN}{w.PREPOSITION}$",
    )
    chosen = pl.concat(
        patterns.filter(pl.col("classes").str.contains(kind)).head(_LISTED_PHRASES // 2) for kind in kinds
    )
    names, counts = chosen.sort(-pl.col("count"), "pattern").select("pattern", "count")
    similar, opposite = (
        [[row.phrase for row in rows] for rows in found] for found in model.neighbours(names, _NEIGHBOURS)
    )
    return list(zip(names, counts, similar, opposite, strict=True))


def plane_lists(pairs: pl.DataFrame) -> list[dict[str, Any]]:
    named = pairs.filter("antonyms").sort("alone", descending=True, maintain_order=True)
    lists = named.group_by("planes", "plane").agg(
        pairs=(pl.col("above") + " / " + pl.col("below")).head(_PAIRS_PER_PLANE), alone=pl.col("alone").sum()
    )
    return lists.sort("planes", "plane").to_dicts()


def render_page(figures: Sequence[Path], tables: Mapping[str, Path], **content: Any) -> str:
    folder = workflow_folder() / "workflow/report"
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder), autoescape=True, undefined=jinja2.StrictUndefined
    )
    pictures = [
        {
            "name": path.stem,
            "data": base64.b64encode(path.read_bytes()).decode(),
            "caption": (folder / f"{path.stem}.rst").read_text(),
        }
        for path in figures
    ]
    records = {
        name: read_table(path).astype(object).fillna("").to_dict("records") for name, path in tables.items()
    }
    return environment.get_template("page.html").render(figures=pictures, **records, **content)
