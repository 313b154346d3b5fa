# Known difference: a scanner whose pos is beyond its endpos stops at the end of the string. CPython goes on.
import _sre
scanner = _sre.compile('', 0, [1]).scanner('a', 1, 0)
print scanner.match().span(), scanner.match() is None
# py27: perturb=7 variant=2
