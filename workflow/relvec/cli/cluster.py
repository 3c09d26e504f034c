"""`relvec cluster`. The rows wait on disk while their relations are clustered."""

import marshal
import sys
from argparse import Namespace
from itertools import chain, islice
from tempfile import TemporaryFile

from relvec.cli.output import emit
from relvec.cli.queries import NO_ANSWER
from relvec.files.pairs import checked_phrase, read_phrase_pairs
from relvec.files.triples import read_relations
from relvec.model.clusters import Assignment, Clusters
from relvec.model.queries import Model

_BATCH_ROWS = 10_000


def cluster(options: Namespace) -> int:
    model = Model(options.model)
    rules = [read_phrase_pairs(path) if path else [] for path in (options.must_merge, options.never_merge)]
    earlier = Clusters.load(options.state) if options.state and options.state.exists() else None
    names, column, rows = read_relations(options.table, options.column, options.header)
    phrases: list[str] = []
    with TemporaryFile() as spool:
        sizes = []
        while batch := list(islice(rows, _BATCH_ROWS)):
            phrases += [
                sys.intern(checked_phrase(cells[column], options.table, line)) for line, cells in batch
            ]
            sizes.append(spool.write(marshal.dumps([cells for _, cells in batch])))
        found = model.cluster(phrases, options.granularity, rules[0], rules[1], earlier)
        spool.seek(0)
        kept = chain.from_iterable(marshal.loads(spool.read(size)) for size in sizes)
        if options.state:
            found.save(options.state)
        emit(
            options,
            _distinct([*names, *Assignment._fields]),
            ([*cells, *row] for cells, row in zip(kept, found.rows, strict=True)),
        )
    print(
        "relvec: "
        + ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in found.summary.items()),
        file=sys.stderr,
    )
    return NO_ANSWER if found.summary["rows_not_understood"] == len(phrases) else 0


def _distinct(names: list[str]) -> list[str]:
    """A name that is taken gets underscores after it."""
    distinct: list[str] = []
    for name in names:
        while name in distinct:
            name += "_"
        distinct.append(name)
    return distinct
