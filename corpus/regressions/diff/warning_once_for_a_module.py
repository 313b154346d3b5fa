import _warnings
_warnings.filters.insert(0, ('module', None, UserWarning, None, 0))
registry = {}
_warnings.warn_explicit('a', UserWarning, 'm.py', 1, 'm', registry)
print sorted(map(len, registry))
