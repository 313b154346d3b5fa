"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _ast
frozenset1 = frozenset(())
def yielder2():
    dict3 = {}
    yield ()
    print repr((yield ''))
set4 = set([7, '{}', '\x80', 6, 'a', 0])
try:
    observe(frozenset1.issubset([u'a', -2]), frozenset1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int).__module__)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 116
        raise KeyError, repr([3, 1, 2])
    except Exception:
        any5 = {1, 2, 3}
except Exception as error:
    print 'raised', repr(error)
try:
    observe((' b,Eggs \\ ').rfind(' ', 0, 9223372036854775807))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int.__add__).__doc__)
except Exception as error:
    print 'raised', repr(error)
import _sre
SRE_Pattern6 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match7 = SRE_Pattern6.search('xab ' + '12aaa')
try:
    set4.add(str({}))
    print repr(set4)
    observe((u'\xbd').decode())
    try:
        raise AttributeError, 0.1
    except TypeError, error:
        print type(error).__name__[:3], len(error.args)
        print repr(set4)
        import _json
        class Temp8(object):
            encoding, strict, object_hook, object_pairs_hook = None, 6, len, None
            parse_float, parse_int, parse_constant = (len) or float, (repr) or int, repr
        Temp8 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp8: kind.__dict__[name]})())
        print repr(Temp8(b'[""Infinity]'.decode('latin-1'), 0))
        print repr(Temp8(b'1.'.decode('latin-1'), 0))
    except:
        print 165
except Exception as error:
    print 'raised', repr(error)
try:
    print '{a!s:}'.format(a=None)
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate(tuple((u' ',))):
        if int9 > 4: break
        print repr(any10)
        if ([temp11() for temp11 in [lambda: int12 for int12 in [1, 2, 3]]] is not None) or any10:
            try:
                print 167
                observe(_ast.Pow())
            finally:
                observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(float)['fromhex']: getattr(type(value), name).__get__(value)})().__call__())
                break
            observe((set4).clear())
        else:
            print repr(int9)
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str(400))
except Exception as error:
    print 'raised', repr(error)
try:
    class Old13:
        def __repr__(self): return '<thing 5>'
        def __hash__(self): return -1
        def __cmp__(self, other): return -1
        def __floordiv__(self, other):
            set4.discard(r'\nEggs')
            return u'\x20a'
        __rfloordiv__ = __floordiv__
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: {1, 2, 3}
        def __nonzero__(self):
            print 'in', 156
            return 4
        __float__ = lambda self: 0.1
        __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old13(): getattr(type(value), name).__get__(value)})().__le__(Old13()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old13(): getattr(type(value), name).__get__(value)})().__iand__(Old13()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old13(): getattr(type(value), name).__get__(value)})().__ixor__(Old13()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old13(): getattr(type(value), name).__get__(value)})().__coerce__(Old13()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Match7.span(), SRE_Match7)
    observe(_sre.getcodesize())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((a for a in 'b').gi_frame).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
list14 = range(16)
try:
    observe(_ast.List())
except Exception as error:
    print 'raised', repr(error)
raise SystemExit
