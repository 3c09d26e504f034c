"""What the figures share."""

from pathlib import Path
from typing import Any

import matplotlib as mpl
import pandas as pd
from matplotlib.figure import Figure

from relvec.arrays import Array

COLOURS = "#0072B2 #D55E00 #009E73 #CC79A7 #E69F00 #56B4E9 #000000 #999999".split()  # Okabe and Ito
LABELS = {
    "matrices": "learned matrices (the paper's)",
    "identity": "matrices fixed to the identity",
    "mean": "mean of word vectors",
    "own_vector": "a vector for each pattern",
    "matrices_from_identity": "matrices learned from the identity",
}
NO_DATE = {"CreationDate": None}

mpl.rcParams.update(
    {
        "font.size": 9,
        "axes.titlesize": 9.5,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.prop_cycle": f"cycler(color={COLOURS})",
        "legend.frameon": False,
        "pdf.fonttype": 42,
        "text.parse_math": False,  # a corpus word may hold a dollar sign
    }
)


def panels(rows: int, columns: int, width: float, height: float, **options: Any) -> tuple[Figure, Array]:
    """The size is one panel's, in inches."""
    figure = Figure((columns * width, rows * height), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False, **options)


def save(figure: Figure, png: Path, pdf: Path) -> None:
    figure.savefig(png, dpi=150)
    figure.savefig(pdf, metadata=NO_DATE)


def read_table(path: Path) -> pd.DataFrame:
    """Only an empty cell is missing: "null" and "nan" are words."""
    return pd.read_csv(path, sep="\t", keep_default_na=False, na_values=[""], dtype={"dataset": str})
