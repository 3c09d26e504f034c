# Reads the shards. Writes counts/ (for each shard), vocabulary/ and patterns/, with the readable tables
# patterns/paper.tsv, patterns/wide.tsv and patterns/functional_verbs.tsv.


rule count_words:
    input:
        folder=R / "corpus/shards/{shard}",
    output:
        types=R / "counts/{shard}/types.parquet",
    log:
        R / "logs/count_words/{shard}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("count_words", stop_words=S.patterns.stop_words),
    shell:
        CALL


rule match_patterns:
    input:
        folder=R / "corpus/shards/{shard}",
        types=R / "counts/{shard}/types.parquet",
    output:
        matches=directory(R / "counts/{shard}/{grammar}"),
    log:
        R / "logs/match_patterns/{shard}.{grammar}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call("match_patterns", tag_pattern=lambda w: PLAN.tag_patterns[w.grammar]),
    shell:
        CALL


rule merge_words:
    input:
        types=per_shard("counts/{shard}/types.parquet"),
    output:
        folder=directory(R / "vocabulary/{corpus}"),
    log:
        R / "logs/merge_words/{corpus}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4, 10, 1),
    params:
        **call("merge_words", min_count=S.patterns.min_count),
    shell:
        CALL


rule merge_patterns:
    input:
        matches=per_shard("counts/{shard}/{grammar}"),
        vocabulary=VOCABULARY,
    output:
        patterns=R / "patterns/{grammar}.parquet",
        table=R / "patterns/{grammar}.tsv",
    log:
        R / "logs/merge_patterns/{grammar}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4, 10, 2),
    params:
        **call("merge_patterns", min_count=S.patterns.min_count),
    shell:
        CALL


rule mine_functional_verbs:
    input:
        matches=per_shard("counts/{shard}/paper"),
        vocabulary=VOCABULARY,
    output:
        table=R / "patterns/functional_verbs.tsv",
    log:
        R / "logs/mine_functional_verbs.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4, 10, 1),
    params:
        **call(
            "mine_functional_verbs",
            listed=S.patterns.functional_verbs,
            min_count=S.patterns.functional_min_count,
            min_patterns=S.patterns.functional_min_patterns,
        ),
    shell:
        CALL


rule merge_rare_patterns:
    input:
        matches=per_shard("counts/{shard}/wide"),
    output:
        patterns=RARE_PATTERNS,
    log:
        R / "logs/merge_rare_patterns.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4, 10, 2),
    params:
        **call("merge_rare_patterns"),
    shell:
        CALL
