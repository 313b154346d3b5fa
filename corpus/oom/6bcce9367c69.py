# Known difference: super() finds the docstring of a native base, which is in py27's own words.
class Count(int):
    pass


print super(Count, Count()).__doc__
# py27: perturb=3 variant=3
