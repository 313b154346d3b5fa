import _sre
_sre.compile(0, 8, [9, 6, 1])
