import _sre
_sre.compile(0, 0, [1]).match(0, 1, '', 'a')
