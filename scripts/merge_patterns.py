"""Count the corpus's frequent patterns."""

from pathlib import Path

from relvec.errors import RelvecError
from relvec.files.frames import write_tsv
from relvec.patterns.counting import merge_patterns
from relvec.patterns.matching import scan_patterns
from relvec.patterns.vocabulary import Vocabulary


def main(matches: list[Path], vocabulary: Path, min_count: int | str, patterns: Path, table: Path) -> None:
    threshold = Vocabulary(vocabulary).resolve("min_count", min_count)
    frequent = merge_patterns(scan_patterns(matches), threshold)
    if frequent.is_empty():
        raise RelvecError(f"the corpus is too small: no pattern is seen {threshold} times or more")
    frequent.write_parquet(patterns)
    write_tsv(frequent.select("pattern", "count", "classes"), table)
