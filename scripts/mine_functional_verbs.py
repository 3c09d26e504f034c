"""List the functional verbs, mined or as configured."""

from pathlib import Path

from relvec.files.writing import write_table
from relvec.patterns.counting import merge_patterns
from relvec.patterns.functional import mine_functional_verbs
from relvec.patterns.matching import scan_patterns
from relvec.patterns.vocabulary import Vocabulary


def main(
    matches: list[Path],
    vocabulary: Path,
    listed: list[str] | None,
    min_count: int | str,
    min_patterns: int | str,
    table: Path,
) -> None:
    if listed is not None:
        write_table(table, ["verb", "patterns"], [(verb, None) for verb in listed])
        return
    resolve = Vocabulary(vocabulary).resolve
    threshold = resolve("functional_min_count", min_count)
    patterns = merge_patterns(scan_patterns(matches), threshold)
    verbs = mine_functional_verbs(patterns, resolve("functional_min_patterns", min_patterns))
    write_table(table, ["verb", "patterns"], verbs)
