# A warning that is ignored still enters its registry.
import _warnings
registry = {}
_warnings.warn_explicit('old', DeprecationWarning, 'file', 2, 'module', registry)
print registry
