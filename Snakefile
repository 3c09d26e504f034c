from snakemake.utils import min_version

min_version("9.27")


include: "rules/common.smk"
include: "rules/resources.smk"
include: "rules/corpus.smk"
include: "rules/patterns.smk"
include: "rules/datasets.smk"
include: "rules/composition.smk"


rule all:
    default_target: True
    input:
        expand(R / "runs/main/predictions/composition/{method}.parquet", method=S.composition.methods),
