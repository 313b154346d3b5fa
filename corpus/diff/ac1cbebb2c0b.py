from __future__ import absolute_import, with_statement
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    print 157
    print repr((2.2250738585072014e-308,))
    yield [frozenset('ab'), divmod(9223372036854775807, 1), 99461663]
    import _weakref
    class Temp2(object):
        a = (0, 127)
    temp3 = Temp2()
    weakref4 = _weakref.ref(temp3, lambda reference: observe('first', reference()))
    temp5 = _weakref.proxy(temp3, lambda reference: observe('second', (0, 257)))
    print weakref4() is temp3, repr(temp5.a), _weakref.getweakrefcount(temp3), weakref4 == _weakref.ref(temp3)
    del temp3
    print weakref4()
    print 'at', 6
set6 = set('abc')
long7 = 14583200000000000060098
def unary8(any9):
    print 133
    return 'b'
unicode10 = u'\U0001f600'
import _weakref
float11 = float('-inf')
try:
    observe(unicode10.decode('utf-16-be', 'xmlcharrefreplace'), unicode10)
except Exception as error:
    print 'raised', repr(error)
try:
    class Class12:
        def __repr__(self): return '<thing 0>'
        def __hash__(self): return 2 ** 64
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __pow__(self, *others):
            print 'power', repr(others)
            return ((0 % 2) >> 5)
        def __trunc__(self):
            print 'in', 110
            return 1
    numeric13 = Class12()
    temp14 = 1
    print repr(pow(temp14, numeric13, None))
    temp14 **= 1.5
    print repr(temp14), repr(divmod(numeric13, numeric13))
except Exception as error:
    print 'raised', repr(error)
try:
    print (-7490 != bytearray(b'-spam'))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        raise (hash(128) > 11 != -2.67)
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        print repr(set6)
        observe(set6.__sizeof__() and 0, set6)
    print sys.exc_info()[0] is None
    sys.exc_clear()
    try:
        print 156
    finally:
        dict15 = {'a b  c': (-9223372036854775807 * (92668401 - (-9223372036854775807 - 1))), u' 12 X': unary8(long7)}
        dict15 = {16: '-', (-9223372036854775807 - 1): ''}
    set6.update(('<%r>' % (int(' b,Eggs \0 '.endswith(((1, 2) * 2))),)))
    print repr(unicode10)
    print -15L
except Exception as error:
    print 'raised', repr(error)
try:
    observe((yielder1.func_code).co_varnames)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((dict.fromkeys('abc', -2), (-5).bit_length()) + ((), ('a b  c' if True else long7)))).__add__((1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp16(object):
        encoding, strict, object_hook, object_pairs_hook = None, 1, len, None
        parse_float, parse_int, parse_constant = (None) or float, ((lambda value: ((128 - 3) >> -1))) or int, repr
    Temp16 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp16: kind.__dict__[name]})())
    print repr(Temp16(b'3.0'.decode('latin-1'), 0))
    print repr(Temp16(b'[-31\n""]', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp17 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 9 % 2, 6)
    print repr(temp17([['\0', 'ab,'], {8: 5.3, 'a': '\n'}], 0))
except Exception as error:
    print 'raised', repr(error)
def unary18(any19):
    if any19:
        print 'at', 4
    observe(_weakref._remove_dead_weakref({128: [3, 1, 2], 1: 'ab'}, tuple([])))
    return '{a!s:}'.format(a=5)
try:
    print repr(2147483648)
except Exception as error:
    print 'raised', repr(error)
try:
    for int20, any21 in enumerate(set6):
        if int20 > 4: break
        print repr(any21)
        try:
            if 3 > 92863254:
                continue
            raise StopIteration(any21)
        except Exception:
            for int22 in range(3):
                print 145
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((5 >> 32) << 3))
    print (not 2.2250738585072014e-308)
    def temp23():
        global shared24
        shared24 = frozenset([0x7f, 8])
        print repr(shared24)
        if sum(xrange(9223372036854775805, 9223372036854775807)) < (4 * 4611686018427387904):
            del shared24
    temp23()
    print repr(globals().get('shared24'))
    observe(unicode10.capitalize(), unicode10)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(257)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode10, unicode10, unicode10))
except Exception as error:
    print 'raised', repr(error)
