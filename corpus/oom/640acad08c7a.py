"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 9223372036854775807
set2 = set('abc')
import unicodedata
class Mortal3:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
import thread
try:
    int1 //= 3L
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'a1_\xbd').encode())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=[1, u'aaa\U0010ffff', 0]: getattr(type(value), name).__get__(value)})().__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeTranslateError(u' Hello World a', -2, 1, b'why'): getattr(type(value), name).__get__(value)})().__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'a b  c')).extend(divmod(0.0, -3)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int1)
    observe(int1.__pos__(), int1)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((({1, 2, 3}).union()).discard('a'))
    except LookupError as error:
        print 'raised', repr(error)
    else:
        print '{0[0]}{1.real}'.format([coerce(-0j, (0 + 0.0))], (15 if int1 % 2 else int1))
        print 'at', 4
    finally:
        observe((frozenset()).copy())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=buffer(chr(9), 4, 7): getattr(type(value), name).__get__(value)})().__repr__()[:5])
    for int4 in range(1):
        temp5 = 0
        while 1:
            temp5 += 1
            if temp5 > 2: break
            class Temp6(object):
                def __enter__(self): return 0
                def __exit__(self, kind, value, traceback):
                    print 'exit', kind is None
                    return False
            with Temp6():
                print repr(set2)
                observe(({hashable7 for hashable7 in ' '}).issubset([32767, (2 ** 127), 8]))
    observe(enumerate(([any8 for any8 in [3, 1, 2]] + u''.split()), start=(1 - 2 ** 128)))
    observe(thread.get_ident() == thread.get_ident())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({hashable9: '\0' for hashable9 in (0x7f, int1, 4611686018427387904)}).pop(32767))
    observe(unicodedata.category(u'a'))
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
# py27: perturb=16 variant=5
