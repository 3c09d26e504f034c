"""`make bench`: writes results/speed.tsv, and results/quality.tsv for what shows that the race is fair."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from relvec.files.writing import write_table

from benchmarks import planes, queries, text, training
from benchmarks.harness import Bench, Figure, Race

STAGES = {
    "text": text.run,
    "planes": planes.run,
    "queries": queries.run,
    "training": training.run,
    "training_300": training.run_wide,
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", help=f"any of {', '.join(STAGES)} (default: all)")
    parser.add_argument(
        "--data",
        type=Path,
        help="a folder with corpus/, eval/ and formats/; without it, the default corpus is used",
    )
    parser.add_argument(
        "--run", type=Path, help="a finished run to take inputs from; without it, one is made"
    )
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        data = options.data if options.data and options.data.is_dir() else None
        bench = Bench(options.run or Path("results/bench"), data, Path(scratch))
        if not options.run:
            bench.snakemake([str(bench.run / "model"), "papers"], bench.run)
        rows = []
        for stage in options.stages or STAGES:
            for row in STAGES[stage](bench):
                print(
                    *(f"{cell:.4g}" if isinstance(cell, float) else cell for cell in row),
                    sep="\t",
                    flush=True,
                )
                rows.append(row)
    write_table(Path("results/speed.tsv"), Race._fields, [row for row in rows if isinstance(row, Race)])
    write_table(Path("results/quality.tsv"), Figure._fields, [row for row in rows if isinstance(row, Figure)])


if __name__ == "__main__":
    main()
