"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b='a', *tuple2, **dict3):
    if ((18446744073709551616 | (-18446744073709551616)) not in dict3.viewkeys()):
        return [4294967295, 3, 5, 13]
    int4 = ((18446744073709551615 ^ 9007199254740993)).bit_length()
    return a, b, tuple2, sorted(dict3.items())
import _functools
list5 = range(6)
str6 = 'spam\x20'
unicode7 = u'\u20ac'
try:
    def temp8(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            a, b = b, (c + 300)
            b = c ^ c
            a *= b
        return a, b, kept
    observe(temp8(0.0, 3 / 4.0))
    observe(({1: 2}.itervalues()).__getattribute__('a'))
    observe((vars(type('Class', (), {'a': 1}))).__repr__()[:10])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_functools.reduce((lambda a, b: -2), iter('b'), unicode7))
except Exception as error:
    print 'raised', repr(error)
try:
    dict9 = {257: -6, 0.1: [], 16: 1, u'ab': 2, 1L: 3, True: 4}
    try:
        raise TypeError, dict9
    except (SyntaxError, AttributeError), error:
        print type(error).__name__[:3], len(error.args)
        dict10 = dict9
    except:
        observe(bytearray((unicode7 * 3), 'utf-8', 'replace'))
    dict11 = {1.0: 2, 7: -0.57}
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print '{a'.format((('').rstrip() + 'a b  c'))
        print '{:{}.{}}'.format(9.223372036854775807e18, 1, 0)
    finally:
        raise SyntaxError(u'\u20ac\U0001f600')
        import _json
        class Temp12(object):
            encoding, strict, object_hook, object_pairs_hook = 'latin-1', 5, None, None
            parse_float, parse_int, parse_constant = (None) or float, (len) or int, repr
        Temp12 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp12: kind.__dict__[name]})())
        print repr(Temp12(b'{""true}'.decode('latin-1'), 0))
        print repr(Temp12(b'"\\n"', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_functools.reduce(cmp, bytearray(b'ab'), (401, 0, ())))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(' a,a ab ')
except Exception as error:
    print 'raised', repr(error)
try:
    for int13, any14 in enumerate(iter(list5)):
        if int13 > 4: break
        print repr(any14)
        print 152
        observe(unicode7.encode(), unicode7)
except Exception as error:
    print 'raised', repr(error)
list15 = range(6)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=_functools.partial(varied1, [0x7f, '\n', 0], b=1): getattr(type(value), name).__get__(value)})().__delattr__('__class__'))
    print '{a!s:^10.9s}'.format(a={'a': 255, 'b': (2 ** 127), 1: 14})
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((-3 ** 99), str6, list5))
except Exception as error:
    print 'raised', repr(error)
