# Reads word vectors, lexicons and test pairs. Writes, for each set of vectors, the paper's planes and the
# rotated vectors in planes/, and their scores of the test pairs in runs/{run}/predictions/planes/.


rule train_planes:
    input:
        vectors=lambda w: PLAN.vectors_folder(w.name, w.run),
        tasks=tasks(PLAN.paper_tasks),
        antonyms=lexicon_of(PLAN.paper_lexicon),
        wordnet=lexicon_of("wordnet"),
    output:
        planes=R / "runs/{run}/planes/{name}.npz",
        pairs=R / "runs/{run}/planes/{name}.pairs.parquet",
        table=R / "runs/{run}/planes/{name}.pairs.tsv",
        scores=R / "runs/{run}/predictions/planes/{name}.parquet",
    log:
        R / "logs/train_planes/{run}.{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 10),
    params:
        **call(
            "train_planes",
            max_planes=S.planes.max_planes,
            weight_decay=S.planes.weight_decay,
            seed=PLAN.seed_of,
        ),
    shell:
        CALL


rule export_rotated:
    input:
        vectors=lambda w: PLAN.vectors_folder(w.name),
        planes=R / "runs/main/planes/{name}.npz",
    output:
        rotated=R / "rotated/{name}.txt",
        threshold=R / "rotated/{name}.json",
    log:
        R / "logs/export_rotated/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 10),
    params:
        **call("export_rotated", plane=S.planes.export_plane, words=S.planes.export_words),
    shell:
        CALL
