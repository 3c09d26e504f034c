# Reads the shards, all word vectors and the lexicons. Writes antonyms/: the evidence about words, the trained
# classifiers and their planes' extreme words. Each test set gets a classifier of its own, which has not seen
# it.


rule count_frames:
    input:
        shards=per_shard("corpus/shards/{shard}", PLAN.antonym_corpus),
        types=per_shard("counts/{shard}/types.parquet", PLAN.antonym_corpus),
        lexicon=LEXICON,
        lexicons=LEXICONS,
    output:
        frames=R / "antonyms/frames.npz",
    log:
        R / "logs/count_frames.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4, 10, 2),
    params:
        **call("count_frames"),
    shell:
        CALL


rule antonym_evidence:
    input:
        vectors=PLAN.evidence_vectors,
        frames=R / "antonyms/frames.npz",
        lexicon=LEXICON,
        vocabulary=VOCABULARY,
    output:
        folder=directory(EVIDENCE),
    log:
        R / "logs/antonym_evidence.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(5, 10),
    params:
        **call("antonym_evidence"),
    shell:
        CALL


rule score_antonyms:
    input:
        evidence=EVIDENCE,
        task=R / "datasets/tasks/{name}",
        lexicons=lambda w: [lexicon_of(name) for name in PLAN.lexicons_for(w.name)],
        wordnet=lexicon_of("wordnet"),
    output:
        scores=R / "runs/main/predictions/antonyms/{name}.parquet",
    log:
        R / "logs/score_antonyms/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 20),
    params:
        **call(
            "score_antonyms",
            steps=S.antonyms.steps,
            max_planes=S.planes.max_planes,
            weight_decay=S.planes.weight_decay,
            vectors_saw=PLAN.vectors_saw,
            seed=S.seed,
        ),
    shell:
        CALL


rule train_classifier:
    input:
        evidence=EVIDENCE,
        task=lambda w: [] if w.name == "final" else R / f"datasets/tasks/{w.name}",
        lexicons=LEXICONS,
    output:
        folder=directory(R / "antonyms/classifiers/{name}"),
    log:
        R / "logs/train_classifier/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 20),
    params:
        **call("train_classifier", steps=S.antonyms.steps, seed=S.seed),
    shell:
        CALL
