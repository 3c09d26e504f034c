# Run with `snakemake --cores 8`. Settings are in config/config.yaml, and the stages in rules/.

from snakemake.utils import min_version

min_version("9.27")


report: "workflow/report/workflow.rst"


include: "rules/common.smk"
include: "rules/resources.smk"
include: "rules/corpus.smk"
include: "rules/patterns.smk"
include: "rules/datasets.smk"
include: "rules/composition.smk"
include: "rules/planes.smk"
include: "rules/phrases.smk"
include: "rules/antonyms.smk"
include: "rules/model.smk"
include: "rules/report.smk"
include: "rules/study.smk"


rule papers:
    """The two papers alone, with one seed."""
    input:
        expand(R / "figures/{name}.png", name=PAPER_FIGURES),
        expand(R / "rotated/{name}.txt", name=PLAN.vector_sets),
        R / "metrics.tsv",
        R / "claims.tsv",
        R / "run.json",


rule all:
    """The papers, the best methods, the model and the page."""
    default_target: True
    input:
        rules.papers.input,
        R / "index.html",


rule study:
    """Several seeds and corpus sizes, with paired tests between the methods."""
    input:
        expand(R / "study/{name}", name=["metrics.tsv", "paired_tests.tsv", "claims.tsv", "corpus_size.png"]),


onstart:
    start_run(PLAN)


onsuccess:
    point_to_results(R)


onerror:
    explain_failures(R)
