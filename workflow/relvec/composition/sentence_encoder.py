"""A sentence transformer on ONNX Runtime: a baseline, and a teacher at training time. It is an optional extra."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from relvec.arrays import Array, unit_rows
from relvec.errors import RelvecError
from relvec.progress import progress

_BATCH, _MAX_TOKENS = 256, 128


class SentenceEncoder:
    def __init__(self, model: str, threads: int) -> None:
        """`model` is a folder or a Hugging Face repository with tokenizer.json and onnx/model.onnx."""
        try:
            import onnxruntime
            from tokenizers import Tokenizer
        except ImportError as error:
            raise RelvecError(
                f"{model} needs the `teacher` extra: pip install '.[teacher]' ({error})"
            ) from error
        tokenizer = Tokenizer.from_file(_locate(model, "tokenizer.json"))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(_locate(model, "onnx/model.onnx"), options)

    def encode(self, texts: Sequence[str]) -> Array:
        """Mean-pooled and of unit length. Texts of one length share a batch, so none is padded."""
        by_length = defaultdict(list)
        for row, encoding in enumerate(self._tokenizer.encode_batch(list(texts))):
            tokens = encoding.ids[:_MAX_TOKENS]
            by_length[len(tokens)].append([row, *tokens])
        rows, vectors = [], []
        with progress("sentence encoder", len(texts), "phrases") as bar:
            for alike in map(np.array, by_length.values()):
                for batch in np.array_split(alike, -(-len(alike) // _BATCH)):
                    ids = batch[:, 1:]
                    given = {
                        "input_ids": ids,
                        "attention_mask": np.ones_like(ids),
                        "token_type_ids": np.zeros_like(ids),
                    }
                    inputs = {entry.name: given[entry.name] for entry in self._session.get_inputs()}
                    vectors.append(self._session.run(None, inputs)[0].mean(axis=1))
                    rows.append(batch[:, 0])
                    bar.update(len(batch))
        return unit_rows(np.concatenate(vectors))[np.argsort(np.concatenate(rows))]


def _locate(model: str, file: str) -> str:
    from huggingface_hub import hf_hub_download

    if Path(model).is_dir():
        return str(Path(model) / file)
    try:
        return hf_hub_download(model, file)
    except Exception as error:  # the hub's and its HTTP client's errors share no base class
        raise RelvecError(f"the download of {file} of {model} failed: {error}") from error
