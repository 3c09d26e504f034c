# Reads the shards, patterns and hold-out list. Writes, for each run, runs/{run}/skipgram/ and the trained
# methods in runs/{run}/composition/, with their scores of the test pairs in runs/{run}/predictions/.


rule skipgram:
    input:
        **training_inputs(),
        vocabulary=R / "vocabulary/{corpus}",
    output:
        folder=directory(R / "runs/{run}/skipgram/{corpus}-{dimensions,[0-9]+}"),
    log:
        R / "logs/skipgram/{run}.{corpus}-{dimensions}.log",
    conda:
        ENV
    threads: MANY
    resources:
        **needs(5, 20, 30),
    params:
        **call(
            "skipgram",
            skipgram=PLAN.skipgram_of,
            seed=PLAN.seed_of,
            share=PLAN.share_of,
        ),
    shell:
        CALL


rule train_composition:
    input:
        **training_inputs("paper"),
        vocabulary=VOCABULARY,
        patterns=R / "patterns/paper.parquet",
        functional=R / "patterns/functional_verbs.tsv",
        held_out=HELD_OUT,
        skipgram=R / f"runs/{{run}}/skipgram/main-{S.skipgram.dimensions}",
    output:
        composer=R / "runs/{run}/composition/{method}.npz",
    log:
        R / "logs/train_composition/{run}.{method}.log",
    conda:
        ENV
    threads: MANY
    resources:
        **needs(5, 10, 3),
    params:
        **call(
            "train_composition",
            window=S.skipgram.window,
            negatives=S.skipgram.negatives,
            subsample=S.skipgram.subsample,
            epochs=S.composition.epochs,
            rate=S.composition.rate,
            seed=PLAN.seed_of,
            share=PLAN.share_of,
        ),
    shell:
        CALL


rule score_composition:
    input:
        composer=R / "runs/{run}/composition/{method}.npz",
        sets=phrase_sets(),
        lexicon=LEXICON,
    output:
        scores=R / "runs/{run}/predictions/composition/{method}.parquet",
    log:
        R / "logs/score_composition/{run}.{method}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("score_composition"),
    shell:
        CALL
