"""`make reference`: copies the figures and scores of a run and of a study. They hold no corpus sentence."""

import shutil
import sys
from pathlib import Path

from relvec.files.writing import whole_or_nothing

_KEPT = (("figures/*.png", "metrics.tsv", "claims.tsv"), ("study/*.tsv", "study/*.png"))

if __name__ == "__main__":
    with whole_or_nothing(Path("results/reference")) as scratch:
        for run, patterns in zip(map(Path, sys.argv[1:]), _KEPT, strict=True):
            for path in (path for pattern in patterns for path in run.glob(pattern)):
                (scratch / path.parent.relative_to(run)).mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, scratch / path.relative_to(run))
