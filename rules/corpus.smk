# Reads the corpus files. Writes corpus/tagger/, corpus/vertical/ (plain text, tagged) and corpus/shards/.


rule split_file:
    input:
        files=lambda w: CORPORA.by_name[w.part].files,
    output:
        folder=temp(directory(R / "corpus/pieces/{part}")),
    log:
        R / "logs/split_file/{part}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(0.5, 10, 2),
    params:
        **call(
            "split_file",
            part=lambda w: CORPORA.by_name[w.part],
            digests=lambda w: CORPORA.digests(CORPORA.by_name[w.part]),
        ),
    shell:
        CALL


rule teach_tagger:
    input:
        files=[file for part in CORPORA.sample for file in part.files],
        receipt=TAGGER_RECEIPT,
    output:
        folder=directory(R / "corpus/tagger"),
    log:
        R / "logs/teach_tagger.log",
    conda:
        ENV
    threads: min(MANY, 8)
    resources:
        **needs(6, 30),
    params:
        **call(
            "teach_tagger",
            parts=[(part.name, len(part.files), part.layout) for part in CORPORA.sample],
            model=S.tagger.model,
            tokens=S.tagger.teach_tokens,
        ),
    shell:
        CALL


rule tag_text:
    input:
        sources=lambda w: CORPORA.sources(w.shard),
        tagger=[] if S.tagger.spacy_only else R / "corpus/tagger",
        receipt=TAGGER_RECEIPT if S.tagger.spacy_only else [],
    output:
        vertical=R / "corpus/vertical/{shard}.vert.zst",
    log:
        R / "logs/tag_text/{shard}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 120 if S.tagger.spacy_only else 10),
    params:
        **call(
            "tag_text",
            layout=lambda w: CORPORA.by_shard[w.shard].layout,
            digests=lambda w: CORPORA.digests(CORPORA.by_shard[w.shard]),
            model=S.tagger.model,
            max_malformed_share=S.reading.max_malformed_share,
        ),
    shell:
        CALL


rule read_shard:
    input:
        sources=vertical_text,
    output:
        folder=directory(R / "corpus/shards/{shard}"),
    log:
        R / "logs/read_shard/{shard}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(2, 10),
    params:
        **call(
            "read_shard",
            layout=lambda w: CORPORA.by_shard[w.shard].layout,
            digests=lambda w: CORPORA.digests(CORPORA.by_shard[w.shard]),
            max_malformed_share=S.reading.max_malformed_share,
        ),
    shell:
        CALL
