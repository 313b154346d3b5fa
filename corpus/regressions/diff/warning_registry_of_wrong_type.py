import _warnings
_warnings.warn_explicit(0, 0, 0, 3, 0, 0)
