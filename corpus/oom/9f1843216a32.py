# Known difference: a count at sys.maxint gives its state, where CPython raises SystemError.
import itertools, sys
print itertools.count(sys.maxint).__reduce__()
# py27: perturb=16 variant=12
