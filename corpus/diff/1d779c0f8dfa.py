# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
import _random
Random1 = _random.Random(6)
set2 = set(range(16))
class Class3(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __call__(self, *tuple4, **dict5):
        pass
        return tuple4, sorted(dict5)
caller6 = Class3()
import unicodedata
list7 = [65536, 7, 3, -5]
try:
    observe((bytearray(b'ab')).__rmul__(0))
    print repr(u'aaa')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list7.sort((lambda a, b: cmp(repr(a), repr(b)))), list7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': 0, 'b': -18L, 1: 0})
except Exception as error:
    print 'raised', repr(error)
import _sre
SRE_Pattern8 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None]) # keep
SRE_Match9 = SRE_Pattern8.search('xab ' + '')
try:
    import zlib
    Compress10, Decompress11 = zlib.compressobj(4, 8, 25, 1, 1 % 4), zlib.decompressobj(25)
    str12 = Compress10.compress(b'a b  c' * 7) + Compress10.flush(8 % 4) + Compress10.copy().flush() + b' X,Hello World % '
    observe(Decompress11.decompress(str12[:2], 1), Decompress11.unconsumed_tail, Decompress11.unused_data)
    observe(Decompress11.decompress(Decompress11.unconsumed_tail + str12[-9:], 3), Decompress11.flush(), Decompress11.unconsumed_tail, Decompress11.unused_data)
except Exception as error:
    print 'raised', repr(error)
try:
    print format(-5.51, 'n')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(caller6 != ((1073741824 + hash(7)) % 1))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp13(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            b = a * b
            b = 256 * (c + 300)
            if c >= b:
                kept.append(0.5 % 4)
        return a, b, kept
    observe(temp13(4 + 1000, 1 / 4.0))
    list7 += ['abEggs', '\\a']
    def yielder14():
        for int15 in range(3):
            try:
                print repr((yield int15))
                print repr(set2)
            finally:
                print repr(('%*.*f' % (1 % 9, 1, -7259)))
                break
    print repr(list(yielder14()))
    print repr(('<%8r>' % (complex(-3.19, 8.1),)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((unicodedata.ucd_3_2_0).bidirectional(u'\u0301'))
except Exception as error:
    print 'raised', repr(error)
try:
    for int16 in range(2):
        for int17 in range(0):
            observe(_io.TextIOWrapper.__name__)
    observe((()).__eq__((((2 ** 192 - 2 ** 64)).bit_length(), '-\xe9')))
    for int18, any19 in zip(range(3), bytearray(b'ab')):
        try:
            for int20 in range(0):
                print repr(int20)
                int20 &= 10
            raise RuntimeError({0: -6.64, -0.0: 'a'})
        except Exception:
            any21 = any19
            observe((Random1).jumpahead(60))
        break
    else:
        print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(0, (4611686018427387904 if ({1, 2, 3} == set()) else {u'ab': 1, -1: ''}), -5, {0: 'x', 8: 'y'}))
        raise AttributeError((5 * 9007199254740993))
    print '{:+0,.7}{{}}'.format(-5.64)
except Exception as error:
    print 'raised', repr(error)
try:
    print ((1 - 2 ** 128) // -1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))('', b=65535))
    observe((format((-5 + 9.5j), '+.3e')).rindex('a', 9223372036854775807))
    print ('%*.*f' % (0 % 9, 0, len(list(iter(frozenset('ab'))))))
    for int22, any23 in zip(range(3), {1: 2}.viewitems()):
        continue
        import sys
        observe(sys.gettrace())
    else:
        print repr(set2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list7, set2, set2))
except Exception as error:
    print 'raised', repr(error)
