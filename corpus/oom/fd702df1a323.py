# Known difference: an islice with no stop ends when it steps past sys.maxint, where CPython's index overflows.
import itertools, sys
print list(itertools.islice('abcd', 1, None, sys.maxint))
# py27: perturb=5 variant=2
