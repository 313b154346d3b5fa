# Known difference: a warning filter whose pattern fails raises at once, where CPython tries its other fields with the exception set.
import _warnings
_warnings.filters[:] = [('error', 1, Warning, 2.0, 0)]
try:
    _warnings.warn('text')
except AttributeError as error:
    print error
