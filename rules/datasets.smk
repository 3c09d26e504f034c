# Reads WordNet, the published sets and the user's pair lists. Writes datasets/: the table of word forms, the
# test sets in one layout, and what training must not see.


rule build_lexicon:
    input:
        vocabulary=VOCABULARY,
        receipt=receipt("nltk_data"),
    output:
        lexicon=LEXICON,
    log:
        R / "logs/build_lexicon.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(3, 10),
    params:
        **call("build_lexicon", stop_words=S.patterns.stop_words),
    shell:
        CALL


rule phrase_set:
    input:
        source=lambda w: PLAN.source(w.name).path,
        lexicon=LEXICON,
        vocabulary=VOCABULARY,
    output:
        table=R / "datasets/phrases/{name}.parquet",
    log:
        R / "logs/phrase_set/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("phrase_set", digest=lambda w: PLAN.source(w.name).digest),
    shell:
        CALL


rule hold_out_phrases:
    input:
        sets=phrase_sets(held_out=True),
        lexicon=LEXICON,
    output:
        held_out=HELD_OUT,
    log:
        R / "logs/hold_out_phrases.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("hold_out_phrases"),
    shell:
        CALL


rule antonym_lexicon:
    input:
        source=lambda w: PLAN.lexicons[w.name].path,
    output:
        table=R / "datasets/lexicons/{name}.parquet",
    log:
        R / "logs/antonym_lexicon/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("antonym_lexicon", digest=lambda w: PLAN.lexicons[w.name].digest),
    shell:
        CALL


rule antonym_task:
    input:
        source=lambda w: PLAN.task_source(w.name).path,
        vocabulary=lambda w: VOCABULARY if w.name == "wordnet_antonyms" else [],
    output:
        folder=directory(R / "datasets/tasks/{name,(?!polarity)[\\w-]+}"),
    log:
        R / "logs/antonym_task/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call(
            "antonym_task",
            digest=lambda w: PLAN.task_source(w.name).digest,
            held_out=lambda w: PLAN.is_held_out(w.name),
        ),
    shell:
        CALL


rule swap_task:
    input:
        receipt=receipt("nltk_data"),
        patterns=RARE_PATTERNS,
        held_out=HELD_OUT,
    output:
        folder=directory(R / "datasets/tasks/{name,polarity|polarity_known_verbs}"),
    log:
        R / "logs/swap_task/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("swap_task"),
    shell:
        CALL


rule wordnet_paraphrases:
    input:
        lexicon=LEXICON,
        vocabulary=VOCABULARY,
        held_out=HELD_OUT,
        receipt=receipt("nltk_data"),
    output:
        lessons=directory(R / "datasets/paraphrases"),
    log:
        R / "logs/wordnet_paraphrases.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("wordnet_paraphrases"),
    shell:
        CALL
