# Known difference: a warning whose file name is no str shows no source line, where CPython reads a name from the object's memory.
import _struct, _warnings, sys
# As if site had not run.
library = sys.modules.pop('warnings', None)
# The fourth and fifth 30-bit digits of a long lie where a str has its text.
low, high = _struct.unpack('<II', '/os.py\0\0')
_warnings.warn_explicit('careful', UserWarning, low << 90 | high << 120, 1, 'module')
# py27: perturb=16 variant=7
