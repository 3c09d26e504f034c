# Reads the predictions of several seeds and corpus sizes. Writes study/.


rule study_metrics:
    input:
        predictions=study_predictions() + predictions("planes", PLAN.vector_sets, PLAN.seed_runs),
    output:
        table=table("study/metrics.tsv"),
    log:
        R / "logs/study_metrics.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 20),
    params:
        **call("metrics"),
    shell:
        CALL


rule paired_tests:
    input:
        predictions=study_predictions(),
    output:
        table=table("study/paired_tests.tsv"),
    log:
        R / "logs/paired_tests.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 20),
    params:
        **call("paired_tests"),
    shell:
        CALL


rule study_claims:
    input:
        predictions=paper_predictions(PLAN.seed_runs),
        composers=composers(),
        planes=R / "runs/main/planes/corpus.npz",
        pairs=PLANE_PAIRS,
        lexicon=LEXICON,
    output:
        table=table("study/claims.tsv"),
    log:
        R / "logs/study_claims.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("claims", phrase_set=PLAN.phrase_sets()[0], pair_set=PLAN.paper_tasks[0]),
    shell:
        CALL


rule corpus_size_metrics:
    input:
        predictions=predictions("composition", S.composition.methods, PLAN.size_runs)
        + predictions("phrases", ["corpus_sum"], PLAN.size_runs),
        vocabulary=VOCABULARY,
    output:
        table=R / "study/corpus_size.tsv",
    log:
        R / "logs/corpus_size_metrics.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("corpus_size_metrics"),
    shell:
        CALL


rule plot_corpus_size:
    input:
        metrics=R / "study/corpus_size.tsv",
    output:
        **figure("corpus_size", "study"),
    log:
        R / "logs/plot_corpus_size.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("plot_corpus_size", datasets=PLAN.phrase_sets()),
    shell:
        CALL
