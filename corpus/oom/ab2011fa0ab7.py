import _sre
_sre.compile(0, 8, [9, 6, 1])
# py27: perturb=16 variant=10
