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
        source=lambda w: PLAN.source_of(w.name),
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
        **call("phrase_set", digest=lambda w: PLAN.digest_of(w.name)),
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
