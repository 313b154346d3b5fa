# Known difference: math.erf, erfc, gamma and lgamma come from the C library, whose last bits differ from CPython's own.
import math
print repr(math.erf(1)), repr(math.erfc(1)), repr(math.gamma(2.5)), repr(math.lgamma(3))
# py27: perturb=3 variant=1
