"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [4294967295, 7, 3, 65535]
import itertools
def yielder2():
    print 0.1, list1
    yield sorted(u'a')
    print repr(list1)
import _codecs
list3 = ['aaaa', '\0']
try:
    print repr(1 != (1e23,))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list3.__le__((list3 * 2L)), list3)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(' spam,a aaa ')
        raise KeyError, ('\'\r\n', 1), None
    finally:
        print ({'a': u'ab', 'b': (), 1: 257} <= ({1.0, 6} - frozenset('ab')))
        observe(classmethod((lambda *values: values)))
except Exception as error:
    print 'raised', repr(error)
import _sre
SRE_Pattern4 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match5 = SRE_Pattern4.search('xab ' + '\t\xff')
try:
    observe(SRE_Match5.end(6), SRE_Match5)
except Exception as error:
    print 'raised', repr(error)
try:
    iterator6 = enumerate('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((2 ** 127) | (2147483648 >= float('-inf'))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(itertools.compress('Eggs', list3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(slice(0L, 0, -2))
    if not ((18446744073709551615 - (1 - 2 ** 128)) - (-9223372036854775809 + 9223372036854775808)):
        observe((dict.fromkeys).__le__(len))
    else:
        for int7, any8 in zip(range(3), xrange(-1, 5, 3)):
            print repr('ab')
            continue
        else:
            try:
                observe(_sre.getcodesize())
            finally:
                print 65536, -7.81
            observe(SRE_Match5.pos, SRE_Match5)
except Exception as error:
    print 'raised', repr(error)
import _random
Random9 = _random.Random(-7254)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2}.viewitems(): getattr(type(value), name).__get__(value)})().__eq__([(1, 2)]))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 118
        observe(((8.1 - 9j)).__rdivmod__(4.5e1))
    except Exception as error:
        print 'raised', repr(error)
    else:
        print repr(list3)
        observe(type('Own', (), {'__getattribute__': lambda self, name, value='a{0!r:>3}{{'._formatter_parser(): getattr(type(value), name).__get__(value)})().__iter__())
    finally:
        for int10 in range(2):
            print repr(list1)
    print repr(slice(0, 2147483648, 3))
    observe(bytearray('ab12'))
except Exception as error:
    print 'raised', repr(error)
iterator11 = iter([1, r'\nab', ' Hello World,12 Hello World '])
try:
    try:
        observe(Random9.setstate(tuple(range(624)) + (3,)), Random9)
    finally:
        raise OverflowError, 'Xaaa'
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
