# Reads the best summing method and the classifiers. Writes comparers/, which join the two, and model/. The
# final comparer has seen every lexicon and goes into the model; the others have not seen their verb swaps,
# and are scored.


rule build_comparer:
    input:
        table=R / f"runs/main/phrases/{PLAN.sums[-1]}.npy",
        classifier=R / "antonyms/classifiers/{name}",
        lexicons=lambda w: LEXICONS if w.name == "final" else [],
        lexicon=LEXICON,
        patterns=RARE_PATTERNS,
        development=R / "datasets/phrases/wordnet_phrases.parquet",
        receipt=receipt("nltk_data"),
    output:
        folder=directory(R / "comparers/{name}"),
    log:
        R / "logs/build_comparer/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 10),
    params:
        **call("build_comparer", negators=S.phrases.negators),
    shell:
        CALL


rule score_polarity:
    input:
        comparer=R / "comparers/{name}",
        task=R / "datasets/tasks/{name}",
        wordnet=lexicon_of("wordnet"),
        sets=lambda w: phrase_sets() if w.name == "polarity_known_verbs" else [],
    output:
        scores=R / "runs/main/predictions/polarity/{name}.parquet",
    log:
        R / "logs/score_polarity/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("score_polarity", vectors_saw=PLAN.vectors_saw, table_saw=PLAN.table_saw),
    shell:
        CALL


rule score_clusters:
    input:
        comparer=R / "comparers/polarity_known_verbs",
        sets=phrase_sets(),
        swaps=R / "datasets/tasks/polarity_known_verbs",
    output:
        scores=R / "runs/main/predictions/clusters.parquet",
    log:
        R / "logs/score_clusters.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(6, 20),
    params:
        **call("score_clusters", teacher=S.phrases.teacher, table_saw=PLAN.table_saw),
    shell:
        CALL


rule save_model:
    input:
        comparer=R / "comparers/final",
        vocabulary=VOCABULARY,
        patterns=WIDE_PATTERNS,
        shards=per_shard("corpus/shards/{shard}"),
    output:
        folder=directory(R / "model"),
    log:
        R / "logs/save_model.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 10, 1),
    params:
        **call("save_model", about=PLAN.about_model),
    shell:
        CALL
