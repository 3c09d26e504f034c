# Reads the package registries and data_dir. Fills the download cache, which no rule owns so that runs can
# share it, and writes downloads/ (receipts), published/ and corpus/default/.


rule download_package:
    output:
        receipt=R / "downloads/{name}.txt",
    log:
        R / "logs/download_package/{name}.log",
    localrule: True
    conda:
        ENV
    threads: MANY
    resources:
        **needs(2, 60),
    params:
        **call("download_package"),
    shell:
        CALL


rule fetch_published:
    output:
        folder=directory(R / "published/{name}"),
    log:
        R / "logs/fetch_published/{name}.log",
    localrule: True
    conda:
        ENV
    threads: 1
    resources:
        **needs(0.3, 10),
    params:
        **call("fetch_published", files=lambda w: catalogue.FILES[w.name]),
    shell:
        CALL


rule default_corpus:
    input:
        receipt=receipt("nltk_data"),
    output:
        text=R / "corpus/default/{part}.txt",
    log:
        R / "logs/default_corpus/{part}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(1, 10),
    params:
        **call("default_corpus"),
    shell:
        CALL


rule pretrained_vectors:
    input:
        source=lambda w: PLAN.pretrained[w.name].path,
    output:
        folder=directory(R / "pretrained/{name}"),
    log:
        R / "logs/pretrained_vectors/{name}.log",
    conda:
        ENV
    threads: 1
    resources:
        **needs(4, 20),
    params:
        **call("pretrained_vectors", digest=lambda w: PLAN.pretrained[w.name].digest),
    shell:
        CALL
