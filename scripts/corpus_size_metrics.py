"""Write the scores at each share of the corpus."""

from pathlib import Path

import polars as pl
from relvec.evaluation.bootstrap import metrics_table, runs_of
from relvec.evaluation.predictions import read_predictions
from relvec.files.frames import write_tsv
from relvec.patterns.vocabulary import Vocabulary


def main(predictions: list[Path], vocabulary: Path, table: Path) -> None:
    tokens, tables = Vocabulary(vocabulary).size["tokens"], []
    for items in runs_of(read_predictions(predictions)):
        percent = 100 if items["run"][0] == "main" else int(items["run"][0].removeprefix("percent"))
        tables.append(
            metrics_table(items).with_columns(
                percent=percent, tokens=pl.lit(tokens * percent // 100, pl.Int64)
            )
        )
    write_tsv(pl.concat(tables).sort("percent", maintain_order=True), table)
