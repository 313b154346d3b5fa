# Known difference: the copy of a deque keeps a huge maxlen, which CPython cuts to 32 bits.
import _collections
print _collections.deque('', 2**32 + 1).__copy__().maxlen
# py27: perturb=4 variant=5
