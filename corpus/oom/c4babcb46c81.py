"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
import _ast
list2 = []
import binascii
import _codecs
bytearray3 = bytearray(b'a')
try:
    del list2[1:0L:2]
    print repr(bytearray3)
except Exception as error:
    print 'raised', repr(error)
try:
    import gc
    temp4 = Mortal1(4)
    temp4.link = [temp4, Mortal1(0)]
    del temp4
    gc.collect()
    print gc.garbage
    while gc.garbage:
        del gc.garbage.pop().link
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray3.endswith('b-'), bytearray3)
    dict5 = {'a': u'spamspam', 'b': 1e308, 1: 446}
    observe((bytearray(b'a1_')).replace(str(bytearray3), 'aaa\\'))
    import _weakref
    import gc
    class Temp6:
        pass
    temp7 = Temp6()
    weakref8 = _weakref.ref(temp7, lambda reference: observe('collected'))
    temp7.link = (temp7, temp7.__dict__, [temp7], lambda a=temp7: a, (a for a in [temp7]))[0]
    temp7.other = (7.5 - 7j)
    del temp7
    gc.collect()
    print weakref8()
except Exception as error:
    print 'raised', repr(error)
try:
    bytearray3[-1:] = 'a\x80'
    print repr(list2)
except Exception as error:
    print 'raised', repr(error)
try:
    print ([['a'], ('a', 'a'), 4611686018427387904] > [-6, 6, 8, -6])
except Exception as error:
    print 'raised', repr(error)
set9 = set(range(16))
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=set9: getattr(type(value), name).__get__(value)})().__le__(frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    set9 ^= frozenset([(1, 'a'), 16])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).rfind('''b'''))
    def yielder10(a=0):
        try:
            yield Mortal1(0)
            yield ' b,a1_ \xe9 '
        finally:
            print 'closed'
    temp11 = yielder10(Mortal1(2))
    print next(temp11)
    del temp11
    print 'after'
    try:
        print 'at', 2
    except Exception as error:
        print 'raised', repr(error)
    else:
        observe(bytearray3.rsplit(), bytearray3)
    finally:
        print repr(hash(0))
        raise ValueError(Mortal1(2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray3.center(3), bytearray3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray3, bytearray3, bytearray3))
except Exception as error:
    print 'raised', repr(error)
# py27: perturb=7 variant=1
