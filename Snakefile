from snakemake.utils import min_version

min_version("9.27")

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

rule all:
    default_target: True
    input:
        expand(R / "runs/main/predictions/composition/{method}.parquet", method=S.composition.methods),
        expand(R / "runs/main/predictions/planes/{n}.parquet", n=PLAN.vector_sets),
        expand(R / "runs/main/predictions/phrases/{n}.parquet", n=PLAN.sums),
        expand(R / "antonyms/classifiers/{n}", n=["final","polarity","polarity_known_verbs"]),
        expand(R / "runs/main/predictions/antonyms/{n}.parquet", n=PLAN.classifier_tasks),
        R / "runs/main/predictions/teacher.parquet",
        R / "rotated/corpus.txt",
