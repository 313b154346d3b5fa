# Known difference: setting an attribute of a native iterator raises AttributeError, where CPython raises TypeError until one has been read.
try:
    iter(bytearray()).colour = 1
except Exception as error:
    print type(error).__name__
# py27: perturb=3 variant=3
