import _warnings
_warnings.warn(0, UserWarning, -9223372036854775808)
