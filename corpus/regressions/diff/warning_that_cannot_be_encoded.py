import _warnings
_warnings.warn(u'\202')
