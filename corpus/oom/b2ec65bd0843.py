# Known difference: the docstring of a native type is in py27's own words.
print int.__doc__
# py27: perturb=3 variant=1
