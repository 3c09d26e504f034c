"""The `relvec` command. A command's module is imported only when it runs, so that queries start fast."""

import argparse
import os
import sys
import warnings
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from relvec import __version__
from relvec.errors import RelvecError, UnknownWordsWarning

_EXIT_STATUS = "Exit status: 0 on success, 1 if the model has no answer, 2 for bad input or usage."


def main(arguments: Sequence[str] | None = None) -> int:
    options, passed_on = _parser().parse_known_args(arguments)
    if passed_on and options.command != "run":
        _parser().parse_args(arguments)
    options.passed_on = passed_on
    module, _, function = options.handler.partition(":")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", UnknownWordsWarning)
            warnings.showwarning = lambda message, *_: print(f"relvec: {message}", file=sys.stderr)
            return getattr(import_module(f"relvec.cli.{module}"), function)(options)
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (RelvecError, OSError) as error:
        print(f"relvec: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="relvec",
        description="Vectors for relation phrases that tell paraphrases from opposites.",
        epilog=_EXIT_STATUS,
    )
    parser.add_argument("--version", action="version", version=f"relvec {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(
        name: str, handler: str, summary: str, *shared: Callable[[ArgumentParser], None]
    ) -> ArgumentParser:
        added = commands.add_parser(
            name, help=summary, description=summary, epilog=_EXIT_STATUS, allow_abbrev=False
        )
        added.set_defaults(handler=handler)
        for add_options in shared:
            add_options(added)
        return added

    command(
        "run", "workflow:run", "Run the workflow in this folder. Arguments go to Snakemake, as in --cores 8."
    )
    command(
        "check",
        "corpus:check",
        "Say what a corpus is taken for, and what a run on it will cost.",
        _corpus,
        _table,
    )
    add = command(
        "patterns", "corpus:patterns", "Count a corpus's patterns, with no training.", _corpus, _table
    ).add_argument
    add("--wide", action="store_true", help="use the wide tag pattern, which keeps modals and all negation")
    add("--min-count", type=int, default=1, metavar="N", help="leave out rarer patterns")
    add(
        "--tagger",
        type=Path,
        metavar="DIR",
        help="a taught tagger for plain text, such as results/corpus/tagger",
    )

    add = command(
        "score", "queries:score", "Score pairs of words or phrases.", _model, _table, _explain
    ).add_argument
    add(
        "pairs",
        nargs="?",
        type=Path,
        default="-",
        metavar="PAIRS",
        help="a table of pairs (default: standard input)",
    )
    add("--pair", nargs=2, action="append", metavar=("LEFT", "RIGHT"), help="score this pair instead")
    for name, kind in (("similar", "paraphrases"), ("opposite", "opposites")):
        summary = f"List a phrase's nearest {kind} among the corpus's words and patterns."
        add = command(name, "queries:neighbours", summary, _model, _table, _explain).add_argument
        add("phrases", nargs="*", metavar="PHRASE", help="default: one on each line of standard input")
        add("-n", "--count", type=int, default=10, metavar="N", help="answers for each phrase (default: 10)")

    add = command(
        "cluster",
        "cluster:cluster",
        "Give each row's relation a canonical form and its opposite.",
        _model,
        _table,
    ).add_argument
    add(
        "table",
        nargs="?",
        type=Path,
        default="-",
        metavar="TABLE",
        help="phrases or triples (default: standard input)",
    )
    add("--column", help="the relation's column, by name or counted from 1 (default: found from the table)")
    add(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether the first row is a header (default: found)",
    )
    add("--granularity", type=float, metavar="G", help="from 0 to 1; the higher, the fewer merges")
    add("--must-merge", type=Path, metavar="PAIRS", help="pairs of phrases that state one fact")
    add("--never-merge", type=Path, metavar="PAIRS", help="pairs of phrases to keep apart")
    add(
        "--state",
        type=Path,
        metavar="FILE",
        help="read earlier clusters from this file, if any, and save them all to it",
    )

    add = command(
        "export", "queries:export", "Write word and pattern vectors in word2vec's format.", _model
    ).add_argument
    add(
        "phrases",
        nargs="?",
        type=Path,
        metavar="PHRASES",
        help="one on each line, or - (default: the corpus's own)",
    )
    add(
        "--format", choices=["text", "binary", "tsv", "json"], default="text", help="default: word2vec's text"
    )
    add("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    return parser


def _model(parser: ArgumentParser) -> None:
    default = os.environ.get("RELVEC_MODEL") or "results/model"
    parser.add_argument(
        "--model", default=default, metavar="DIR", help="default: $RELVEC_MODEL, or results/model"
    )


def _table(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=["tsv", "json"], default="tsv", help="default: tsv")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")


def _explain(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--explain", action="store_true", help="show the split, and which word or plane decided"
    )


def _corpus(parser: ArgumentParser) -> None:
    parser.add_argument(
        "corpus", nargs="+", metavar="FILE", help="files, folders or globs; - is standard input"
    )
    parser.add_argument("--configfile", type=Path, metavar="FILE", help="settings, as for a run")
