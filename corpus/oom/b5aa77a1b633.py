# Known difference: every native module is built in, so none has a __file__.
import math
print hasattr(math, '__file__')
# py27: each perturb=6 variant=9
