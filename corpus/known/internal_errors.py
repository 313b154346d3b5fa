# Known difference: CPython's SystemError for a bad internal call names a line of its C source.
import _sre
_sre.compile('', 0, ['no number'])
