"""`make reference`: copies a run's figures and scores, which hold no corpus sentence, to results/reference."""

import shutil
import sys
from pathlib import Path

from relvec.files.writing import whole_or_nothing

_KEPT = ("figures/*.png", "metrics.tsv", "claims.tsv", "study/*.tsv", "study/*.png")

if __name__ == "__main__":
    run = Path(sys.argv[1])
    with whole_or_nothing(Path("results/reference")) as scratch:
        for path in (path for pattern in _KEPT for path in run.glob(pattern)):
            (scratch / path.parent.relative_to(run)).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, scratch / path.relative_to(run))
