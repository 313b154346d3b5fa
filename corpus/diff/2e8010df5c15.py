from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
Struct1 = _struct.Struct(b'>Hb')
import array as array_module
array2 = array_module.array(b'u', u'a\u20ac')
list3 = [0L, 'a', 'ab']
import _collections
deque4 = _collections.deque([''], 4)
def unary5(any6):
    print repr(deque4)
    observe(PendingDeprecationWarning((-2, {str(int7): int7 for int7 in bytearray(b'ab') if int7}), 2))
    return any6
int8 = 2
import math
try:
    observe(((len({0: 2, 4294967296: 'a'}) < int8 <= 0.0)).__and__((not 1e308j)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-7125)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.pack_into(b'=i', bytearray(b'ab') * 4, 1, 476))
    print repr(1)
    list3.sort()
    print repr(list3)
    def yielder9():
        for int10 in range(3):
            try:
                print repr((yield int10))
                print repr(1)
                yield (int10 // -3)
            finally:
                print repr(u'{}{:>4}'.format((oct(0b101)).islower(), u'-'.join((u''.encode('ascii', 'xmlcharrefreplace'), format(-0j, '.3e'), ('ab' + 'a b  c')))))
                print repr((yield bytearray(b'ab')))
    print repr(unary5(next(yielder9(), ('' + 'a b  c'))))
except Exception as error:
    print 'raised', repr(error)
try:
    temp11 = 3
    while temp11:
        temp11 -= 1
        try:
            print repr([128, 1, 2, 10])
            iterator12 = ((int13, int8) for int13 in [int8, int8] if (4 >= int8 != 18446744073709551616))
            raise AttributeError('ab')
        except Exception:
            print 189
            try:
                list3.append(1)
                print repr(int8)
            finally:
                print repr(int8)
        continue
    else:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=str(2.5).upper: getattr(type(value), name).__get__(value)})().__gt__(dict.fromkeys))
        raise TypeError, ('a', 424), None
    print repr(list3)
    observe(_struct.Struct(b'<8?').size)
except Exception as error:
    print 'raised', repr(error)
try:
    temp14 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp15 = {'__builtins__': temp14, 'builtins': temp14, 'h': 0}
    temp15['names'] = temp15
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: builtins.pop('g', 0)\n  if turn == 2: builtins.pop('g', 0)\n  if turn == 3: g = 9" in temp15
    temp15.clear()
    print repr(next(iter(bytearray(b'ab')), 1))
    print repr({-2: (), (): [], 'Z': 1, 257: 2, 1: 3, 4: 4})
except Exception as error:
    print 'raised', repr(error)
import marshal
try:
    class Old16:
        def __repr__(self): return '<thing 8>'
        def __hash__(self): return 1
        def __cmp__(self, other): return -1
        def __abs__(self):
            {}[16]
            return NotImplemented
        def __str__(self, *rest):
            print 'in', 178
            return None
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__repr__())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__rshift__(0))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__rtruediv__(Old16()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(intern(b''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list3.index('a', 1), list3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((bytearray(b'abEggs')).rstrip('ab')).isspace())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda: 0).__get__(1e23)).__doc__)
except Exception as error:
    print 'raised', repr(error)
try:
    if int8 % 2:
        observe(classmethod(unary5))
    else:
        for int17 in range(4):
            print repr(int17)
        class Temp18(object):
            def __del__(self):
                print 'finalising'
                self.__class__.kept.append(self)
                del self.__class__.__del__
        Temp18.kept = []
        Temp18()
        print len(Temp18.kept)
        del Temp18.kept[:]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array2.tofile(int8), array2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset()).__and__(set(())))
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
