"""Compilation with a cache that is never stale and never inside the installation."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numba
from filelock import FileLock
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

# All of fastmath but the promise that there is no NaN, so that divergence stays visible.
_OPTIONS = {"fastmath": {"nsz", "arcp", "contract", "afn", "reassoc"}, "error_model": "numpy"}


def _cache_folder() -> Path:
    # numba watches only a kernel's own file. Kernels call across files only into this room.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    root = Path(numba.config.CACHE_DIR or user_cache_path("relvec") / "compiled")
    folder = root / hashlib.sha256(sources).hexdigest()[:12]
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


_CACHE = _cache_folder()


def _compile(decorator: Any, function: Any, *signature: Any, **options: Any) -> Any:
    others_cache, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE)
    try:
        can_cache = os.access(_CACHE, os.W_OK)
        compiled = decorator(*signature, cache=can_cache, **_OPTIONS, **options)(function)
    finally:
        numba.config.CACHE_DIR = others_cache
    if can_cache and not signature:
        # On a first run, one job compiles and the others then find it in the cache.
        compiled.compile = FileLock(_CACHE / f"{function.__module__}.{function.__name__}.lock")(
            compiled.compile
        )
    return compiled


def kernel(function: Function) -> Function:
    """Compile on first use, and run without the GIL."""
    return _compile(numba.njit, function, nogil=True)


def lean_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, and so need not count references to its arrays."""
    return _compile(numba.njit, function, nogil=True, _nrt=False)


def inlined(function: Function) -> Function:
    """A step of other kernels. It allocates nothing."""
    return numba.njit(forceinline=True, _nrt=False, **_OPTIONS)(function)


def callback(function: Callable[..., Any], signature: Any) -> Any:
    """A function that a kernel takes as an argument, without being compiled anew for it."""
    return _compile(numba.cfunc, function, signature, _nrt=False)
