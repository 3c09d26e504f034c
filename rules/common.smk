# Reads the config and the start of each corpus file. Defines what the rules share:
# S (the settings), R (results_dir), PLAN (what this run holds), and call() with CALL (see relvec/jobs/calls.py).


from pathlib import Path

from relvec.config.loading import load_settings, workflow_folder
from relvec.datasets import catalogue
from relvec.errors import RelvecError
from relvec.jobs.calls import CALL, caller
from relvec.jobs.digest import folder_digest
from relvec.jobs.messages import explain_failures, point_to_results, start_run
from relvec.jobs.plan import Plan

try:
    S = load_settings(config)
    PLAN = Plan(S)
except RelvecError as error:
    sys.exit(f"relvec: {error}")

R = Path(S.results_dir)
CORPORA = PLAN.corpora
ENV = str(workflow_folder() / "envs/relvec.yaml")
MANY = 1 if S.repeatable else 64  # Snakemake lowers it to --cores
VOCABULARY = R / "vocabulary/main"
LEXICON = R / "datasets/lexicon.npz"
HELD_OUT = R / "datasets/held_out_phrases.json"
WIDE_PATTERNS = R / "patterns/wide.parquet"
RARE_PATTERNS = R / "patterns/rare.parquet"
EVIDENCE = R / "antonyms/evidence"
LEXICONS = [R / f"datasets/lexicons/{name}.parquet" for name in PLAN.training_lexicons]
PLANE_PAIRS = R / "runs/main/planes/corpus.pairs.parquet"
PAPER_FIGURES = ["precision_recall", "matrices", "confusion_matrices", "accuracy_by_planes", "plane_pairs"]
MORE_FIGURES = ["phrase_scores", "soft_planes", *["calibration"] * bool(PLAN.classifier_tasks)]
TAGGER_RECEIPT = [R / f"downloads/{name}.txt" for name in PLAN.tagger_packages]
call = caller(S, any(method.name == "CONDA" for method in workflow.deployment_settings.deployment_method))


wildcard_constraints:
    corpus="main|antonyms",
    grammar="paper|wide",
    run=r"main|seed\d+|percent\d+",
    method=r"\w+",
    name=r"[\w-]+",
    part=r"[\w-]+",
    shard=r"[\w-]+(\.\d+)?",


def per_shard(pattern, corpus="main"):
    """An input function that gives the file of each shard of the corpus in question."""
    return lambda w: [
        str(R / pattern.format(**dict(w.items()), shard=shard))
        for shard in CORPORA.shards(w.get("corpus", corpus))
    ]


def receipt(package):
    return R / f"downloads/{package}.txt"


def phrase_sets(held_out=False):
    return [R / f"datasets/phrases/{name}.parquet" for name in PLAN.phrase_sets(held_out)]


def lexicon_of(name):
    return R / f"datasets/lexicons/{name}.parquet"


def tasks(names):
    return [R / f"datasets/tasks/{name}" for name in names]


def vertical_text(w):
    is_tagged = CORPORA.by_shard[w.shard].layout.is_tagged
    return CORPORA.sources(w.shard) if is_tagged else R / f"corpus/vertical/{w.shard}.vert.zst"


def needs(gigabytes, minutes, per_gigabyte=0):
    """Memory, which grows with the vocabulary of a huge corpus, and time, which may grow with each gigabyte of text."""
    return {
        "mem_mb": int(1000 * gigabytes * max(1, CORPORA.tokens / 7e8) ** 0.5),
        "runtime": int(minutes + per_gigabyte * CORPORA.megabytes / 1000),
    }


def training_inputs(grammar=None):
    files = {
        "shards": per_shard("corpus/shards/{shard}"),
        "types": per_shard("counts/{shard}/types.parquet"),
    }
    if grammar:
        files["matches"] = per_shard(f"counts/{{shard}}/{grammar}")
    return files


def predictions(kind, names, runs=("main",)):
    return [R / f"runs/{run}/predictions/{kind}/{name}.parquet" for run in runs for name in names]


def paper_predictions(runs=("main",), methods=S.composition.methods):
    return predictions("composition", methods, runs) + predictions("planes", PLAN.vector_sets, runs)


def teacher_predictions():
    return [R / "runs/main/predictions/teacher.parquet"] if S.phrases.teacher else []


def all_predictions(w):
    """Those of the two papers alone, if no more is asked for and no more has been made."""
    if set(workflow.dag_settings.targets) == {"papers"} and not (R / "model").exists():
        return paper_predictions()
    return [
        *paper_predictions(),
        *predictions("phrases", PLAN.sums),
        *predictions("antonyms", PLAN.classifier_tasks),
        *predictions("polarity", ["polarity", "polarity_known_verbs"]),
        R / "runs/main/predictions/clusters.parquet",
        *teacher_predictions(),
    ]


def study_predictions():
    methods = dict.fromkeys([*S.composition.methods, *S.study.methods])
    return [
        *predictions("composition", methods, PLAN.seed_runs),
        *predictions("phrases", PLAN.sums, PLAN.seed_runs),
        *predictions("polarity", ["polarity_known_verbs"]),
        *teacher_predictions(),
    ]


def composers():
    return [R / f"runs/main/composition/{method}.npz" for method in S.composition.methods]


def figure(name, folder="figures"):
    caption = str(workflow_folder() / f"workflow/report/{name}.rst")
    return {
        "png": report(
            R / f"{folder}/{name}.png", caption=caption, category="Figures", labels={"figure": name}
        ),
        "pdf": R / f"{folder}/{name}.pdf",
    }


def table(path):
    caption = str(workflow_folder() / f"workflow/report/{Path(path).stem}.rst")
    return report(R / path, caption=caption, category="Tables", labels={"table": path})
