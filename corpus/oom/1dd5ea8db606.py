import _warnings
_warnings.warn(u'\202')
# py27: perturb=14 variant=4
