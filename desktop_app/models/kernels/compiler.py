"""The decorators that compile a function, with all of numba's options and its cache.

Some of these options are private to numba, which is why `pyproject.toml` bounds its version.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import binding  # type: ignore[import-untyped]
from numba.core import caching, codegen, config
from numba.extending import register_jitable

from desktop_app.models.kernels.cache import require_writable

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Kernels work in arrays that they are given. Without numba's allocator (_nrt) they also go
# without its reference counting, which otherwise costs more than the arithmetic.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

# LLVM would unroll every loop in case it is long. Most go round a few times, over a layer's units
# or a point's features, and then choosing among the copies costs more than the work. The option
# holds for the whole process; the first argument is only a name for LLVM's error messages.
binding.set_option("perceptron-lab", "-unroll-runtime=false")

# numba keeps a cache for each set of processor features, so kernels may depend on this.
_FEATURES = codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
HAS_AVX512 = "+avx512f" in _FEATURES

# An index of this type is not checked for counting from the end, as a signed one is each time.
unsigned = cast(Callable[[Any], int], np.uintp)


def _hash_of_sources() -> str:
    """Hash the kernels, and the modules beside their folder, whose constants are compiled in."""
    kernels, digest = Path(__file__).parent, hashlib.sha256()
    for path in sorted([*kernels.glob("*.py"), *kernels.parent.glob("*.py")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


_SOURCE_HASH = _hash_of_sources()


class _NamedAfterSources:
    """Puts the hash of all the sources into the name of each cache file.

    numba itself looks only at the file that defines a kernel, not at those of what it calls. The
    hash is in the name because numba unpickles a stale index before checking it, and fails if a
    type in it has been renamed.
    """

    _lineno: int
    _cache_path: str

    def ensure_cache_path(self) -> None:
        require_writable(Path(self._cache_path))

    def get_disambiguator(self) -> str:
        return f"{self._lineno}-{_SOURCE_HASH}"


class ChosenFolder(_NamedAfterSources, caching.UserProvidedCacheLocator):  # type: ignore[misc]
    """Keeps the cache in NUMBA_CACHE_DIR, if that is set."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        """numba would name a subfolder after the source's path, but shipped kernels are moved."""
        return ""


class SourceFolder(_NamedAfterSources, caching.InTreeCacheLocator):  # type: ignore[misc]
    """Keeps the cache in `__pycache__`, if that is writable."""


class UserFolder(_NamedAfterSources, caching.UserWideCacheLocator):  # type: ignore[misc]
    """Keeps the cache in the user's cache folder."""


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls. It releases the GIL, so the window keeps drawing."""
    # Set each time, because numba resets its configuration whenever the environment changes.
    locators = (ChosenFolder, SourceFolder, UserFolder)
    config.CACHE_LOCATOR_CLASSES = ",".join(f"{__name__}.{each.__name__}" for each in locators)
    return cast(_Function, numba.njit(fastmath=False, nogil=True, cache=True, **_OPTIONS)(function))


def is_cached(function: Callable[..., Any]) -> bool:
    """Whether this kernel has been compiled from the present sources, and saved."""
    dispatcher = cast(Any, function)
    pattern = f"*.{dispatcher.__name__}-*-{_SOURCE_HASH}.*.nbi"
    return any(Path(dispatcher.stats.cache_path).glob(pattern))


def subroutine(function: _Function) -> _Function:
    """Compile a function that only kernels call, and that so needs no wrapper or cache."""
    return cast(_Function, register_jitable(fastmath=False, **_OPTIONS)(function))


def vectorised(function: _Function) -> _Function:
    """Compile a subroutine whose sums may be regrouped, so that SIMD instructions can do them."""
    return cast(_Function, register_jitable(fastmath={"reassoc", "contract"}, **_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """Compile a subroutine into its callers, where a call would cost more than its work."""
    return cast(_Function, register_jitable(fastmath=False, forceinline=True, **_OPTIONS)(function))
