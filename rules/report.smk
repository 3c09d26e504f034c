# Reads the predictions and the trained methods. Writes metrics.tsv, claims.tsv, run.json, figures/ and
# index.html.


rule metrics:
    input:
        predictions=all_predictions,
    output:
        table=table("metrics.tsv"),
    log:
        R / "logs/metrics.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("metrics"),
    shell:
        CALL


rule claims:
    input:
        predictions=paper_predictions(),
        composers=composers(),
        planes=R / "runs/main/planes/corpus.npz",
        pairs=PLANE_PAIRS,
        lexicon=LEXICON,
    output:
        table=table("claims.tsv"),
    log:
        R / "logs/claims.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("claims", phrase_set=PLAN.phrase_sets()[0], pair_set=PLAN.paper_tasks[0]),
    shell:
        CALL


rule plot_precision_recall:
    input:
        predictions=predictions("composition", S.composition.methods),
    output:
        **figure("precision_recall"),
    log:
        R / "logs/plot_precision_recall.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("plot_precision_recall", datasets=PLAN.phrase_sets()),
    shell:
        CALL


rule plot_matrices:
    input:
        composers=composers(),
        lexicon=LEXICON,
    output:
        **figure("matrices"),
    log:
        R / "logs/plot_matrices.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("plot_matrices"),
    shell:
        CALL


rule plot_confusion_matrices:
    input:
        predictions=predictions("planes", PLAN.vector_sets),
    output:
        **figure("confusion_matrices"),
    log:
        R / "logs/plot_confusion_matrices.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("plot_confusion_matrices", dataset=PLAN.paper_tasks[0], max_planes=S.planes.max_planes),
    shell:
        CALL


rule plot_accuracy_by_planes:
    input:
        metrics=R / "metrics.tsv",
    output:
        **figure("accuracy_by_planes"),
    log:
        R / "logs/plot_accuracy_by_planes.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call(
            "plot_accuracy_by_planes",
            dataset=PLAN.paper_tasks[0],
            vector_sets=PLAN.vector_sets,
            max_planes=S.planes.max_planes,
        ),
    shell:
        CALL


rule plot_plane_pairs:
    input:
        pairs=PLANE_PAIRS,
    output:
        **figure("plane_pairs"),
    log:
        R / "logs/plot_plane_pairs.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("plot_plane_pairs", max_planes=S.planes.max_planes),
    shell:
        CALL


rule plot_phrase_scores:
    input:
        metrics=R / "metrics.tsv",
    output:
        **figure("phrase_scores"),
    log:
        R / "logs/plot_phrase_scores.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("plot_phrase_scores", datasets=PLAN.phrase_sets()),
    shell:
        CALL


rule plot_soft_planes:
    input:
        classifier=R / "antonyms/classifiers/final",
    output:
        **figure("soft_planes"),
        table=R / "antonyms/planes.tsv",
    log:
        R / "logs/plot_soft_planes.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("plot_soft_planes"),
    shell:
        CALL


rule plot_calibration:
    input:
        predictions=predictions("antonyms", PLAN.classifier_tasks),
    output:
        **figure("calibration"),
    log:
        R / "logs/plot_calibration.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("plot_calibration"),
    shell:
        CALL


rule describe_run:
    input:
        files=PLAN.own_files,
        downloads_used=[*map(receipt, PLAN.packages), *(R / "published" / name for name in PLAN.published)],
    output:
        record=R / "run.json",
    log:
        R / "logs/describe_run.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(0.3, 10, 1),
    params:
        **call("describe_run", settings=PLAN.recorded_settings),
    shell:
        CALL


rule page:
    input:
        figures=expand(R / "figures/{name}.png", name=[*MORE_FIGURES[:1], *PAPER_FIGURES, *MORE_FIGURES[1:]]),
        claims=R / "claims.tsv",
        metrics=R / "metrics.tsv",
        soft_planes=R / "antonyms/planes.tsv",
        plane_pairs=PLANE_PAIRS,
        patterns=R / "patterns/paper.parquet",
        wide_patterns=WIDE_PATTERNS,
        model=R / "model",
        record=R / "run.json",
        tagger=R / "corpus/tagger" if PLAN.has_plain_text and not S.tagger.spacy_only else [],
    output:
        page=R / "index.html",
    log:
        R / "logs/page.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("page", templates=folder_digest(workflow_folder() / "workflow/report")),
    shell:
        CALL
