# Known difference: _sre.compile() raises TypeError for a code word that is no integer, where CPython's SystemError names a line of its C source.
import _sre
_sre.compile('', 0, ['no number'])
# py27: perturb=7 variant=4
