# Known difference: the dict of a native type holds py27's own docstring, and has another order.
print vars(int)['__doc__']
print vars(int).keys()
# py27: perturb=1 variant=8
