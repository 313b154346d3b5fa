# Every row of some tables, and sizes at which a buffer is just full.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import __future__, _io, _warnings, array, cStringIO, imp, sys
for name in __future__.all_feature_names:
    feature = getattr(__future__, name)
    print name, feature.optional, feature.mandatory, feature.compiler_flag
for code in 'bBhHiIlL':
    for number in 0x1234, -0x1234, 0x12, 0x12345678:
        t(lambda: array.array(code, [number, 1]).tostring())
class Raw(_io._RawIOBase):
    writable = lambda self: True
    def write(self, data):
        print 'wrote', len(data)
        return len(data)
for sizes in (3,), (4,), (5,), (2, 2), (2, 3), (4, 1), (1, 8):
    stream = _io.BufferedWriter(Raw(), 4)
    for size in sizes:
        t(stream.write, 'a' * size)
    stream.close()
t(cStringIO.StringIO().writelines, ['a', 1]), t(cStringIO.StringIO().writelines, (1 / i for i in [0]))
for description in ('', '', imp.C_BUILTIN), (1, '', 6), ('', 1, 6), ('', '', ''), ('', 'w', 6), ('', ''), 'abc', 1:
    t(imp.load_module, 'gc', None, '', description)
t(imp.load_module, 'gc', 1, '', ('', '', 6)), t(imp.load_module, 'a', None, '', ('', 'r', imp.PY_SOURCE))
t(imp.load_module, 'a', None, '', ('', '', imp.IMP_HOOK)), t(imp.find_module, 'gc')
sys.modules['p'] = sys.modules['p.gc'] = sys
for level in -1, 0, 1:
    t(__import__, 'gc', {'__package__': 'p'}, {}, [], level)
_warnings.filters.insert(0, (1, None, UserWarning, None, 0))
t(_warnings.warn, 'a')
del _warnings.filters[0]
for text in '0' * 800 + '1' * 20, '0.' + '0' * 800 + '1' * 20 + 'e800', '0' * 14 + '.12345':
    t(float, text)
# py27: each
