"""Building blocks for numba kernels."""
