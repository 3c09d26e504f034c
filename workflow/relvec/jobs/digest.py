"""Fingerprints of the code and the files that a job depends on."""

import ast
import hashlib
from functools import cache
from pathlib import Path

LIBRARY = Path(__file__).parents[1]
# Settings reach a job as values, which are tracked one by one.
_UNTRACKED = ("relvec.config.schema", "relvec.progress")
_EDGE_BYTES = 1 << 16


@cache
def _read(path: Path) -> tuple[str, frozenset[Path]]:
    """A module's syntax without its docstrings, and the library files that it imports."""
    tree, names = ast.parse(path.read_bytes()), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node, clean=False
        ):
            del node.body[0]
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("relvec"):
            names.update([str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)])
    files = {
        LIBRARY.joinpath(*name.split(".")[1:]).with_suffix(".py") for name in names.difference(_UNTRACKED)
    }
    return ast.unparse(tree), frozenset(filter(Path.is_file, files))


@cache
def source_digest(script: Path) -> str:
    """Changes with the script and all that it imports, but not with comments, layout, dates or places."""
    seen, waiting = set(), {script}
    while waiting:
        seen |= waiting
        waiting = {imported for path in waiting for imported in _read(path)[1]} - seen
    return hashlib.sha256("\0".join(sorted(_read(path)[0] for path in seen)).encode()).hexdigest()[:16]


@cache
def file_digest(path: Path) -> str:
    """Of the size and both ends. It catches a file swapped for an older one, which dates do not."""
    with path.open("rb") as file:
        head, size = file.read(_EDGE_BYTES), file.seek(0, 2)
        file.seek(max(0, size - _EDGE_BYTES))
        return hashlib.sha256(b"%d" % size + head + file.read()).hexdigest()[:16]


def folder_digest(folder: Path) -> str:
    return hashlib.sha256("".join(map(file_digest, sorted(folder.iterdir()))).encode()).hexdigest()[:16]
