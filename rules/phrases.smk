# Reads the shards, the wide patterns, WordNet and any pretrained vectors or teacher. Writes the summing
# methods in runs/{run}/phrases/, with their scores of the test pairs in runs/{run}/predictions/phrases/.


rule sided_skipgram:
    input:
        **training_inputs(),
        vocabulary=VOCABULARY,
    output:
        folder=directory(R / "runs/{run}/phrases/skipgram"),
    log:
        R / "logs/sided_skipgram/{run}.log",
    conda:
        ENV
    threads: MANY
    resources:
        **needs(5, 20, 5),
    params:
        **call(
            "skipgram",
            skipgram=PLAN.sided_skipgram,
            sided=True,
            seed=PLAN.seed_of,
            share=PLAN.share_of,
        ),
    shell:
        CALL


rule train_wide_patterns:
    input:
        **training_inputs("wide"),
        vocabulary=VOCABULARY,
        patterns=WIDE_PATTERNS,
        functional=[],
        held_out=HELD_OUT,
        skipgram=R / "runs/{run}/phrases/skipgram",
    output:
        composer=R / "runs/{run}/phrases/weighted_sum.npz",
    log:
        R / "logs/train_wide_patterns/{run}.log",
    conda:
        ENV
    threads: MANY
    resources:
        **needs(5, 20, 3),
    params:
        **call(
            "train_composition",
            method="weighted_sum",
            window=S.phrases.window,
            negatives=S.skipgram.negatives,
            subsample=S.phrases.subsample,
            epochs=S.composition.epochs,
            rate=S.composition.rate,
            most_patterns=250_000,  # each has two context rows, which would soon be most of the memory
            sided=True,
            seed=PLAN.seed_of,
            share=PLAN.share_of,
        ),
    shell:
        CALL


rule distil_teacher:
    input:
        lexicon=LEXICON,
        vocabulary=VOCABULARY,
        patterns=RARE_PATTERNS,
        held_out=HELD_OUT,
    output:
        vectors=R / "teacher/vectors.npy",
    log:
        R / "logs/distil_teacher.log",
    conda:
        ENV
    threads: MANY
    resources:
        **needs(4, 30),
    params:
        **call("distil_teacher", teacher=S.phrases.teacher),
    shell:
        CALL


rule train_sum:
    input:
        composer=R / "runs/{run}/phrases/weighted_sum.npz",
        pretrained=lambda w: PLAN.pretrained_for(w.method),
        teacher=lambda w: R / "teacher/vectors.npy" if w.method == "taught_sum" else [],
        lexicon=LEXICON,
        vocabulary=VOCABULARY,
        patterns=WIDE_PATTERNS,
        held_out=HELD_OUT,
        lessons=lambda w: [] if w.method == "corpus_sum" else R / "datasets/paraphrases",
    output:
        table=R / "runs/{run}/phrases/{method}.npy",
    log:
        R / "logs/train_sum/{run}.{method}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(5, 20),
    params:
        **call(
            "train_sum",
            steps=lambda w: 0 if w.method == "corpus_sum" else S.phrases.wordnet_steps,
            dimensions=S.phrases.model_dimensions,
            seed=PLAN.seed_of,
        ),
    shell:
        CALL


rule score_sum:
    input:
        table=R / "runs/{run}/phrases/{method}.npy",
        sets=phrase_sets(),
        lexicon=LEXICON,
    output:
        scores=R / "runs/{run}/predictions/phrases/{method}.parquet",
    log:
        R / "logs/score_sum/{run}.{method}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("score_sum"),
    shell:
        CALL


rule score_teacher:
    input:
        sets=phrase_sets(),
        swaps=R / "datasets/tasks/polarity",
    output:
        scores=R / "runs/main/predictions/teacher.parquet",
    log:
        R / "logs/score_teacher.log",
    conda:
        ENV
    threads: MANY
    resources:
        **needs(2, 10),
    params:
        **call("score_teacher", teacher=S.phrases.teacher),
    shell:
        CALL
