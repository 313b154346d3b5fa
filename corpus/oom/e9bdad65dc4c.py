# py27: fail=934
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import sys
try:
    observe((frozenset()).__rand__(frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('Eggs' + 'a1_'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), iter((1, 2))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=7: getattr(type(value), name).__get__(value)})().__rxor__((True | True > 0)))
        raise ValueError(set())
    except Exception:
        observe(('\x0b\x1cab').capitalize())
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp1(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 0, repr, None
        parse_float, parse_int, parse_constant = ((lambda value: value)) or float, (None) or int, repr
    Temp1 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp1: kind.__dict__[name]})())
    print repr(Temp1(b'[12345678901234567890', 0))
    print repr(Temp1(b'[true,""\x20]'.decode('latin-1'), 0))
    print repr([len(u'\U0001d7d8'.encode('raw_unicode_escape', 'replace')), 1e22])
except Exception as error:
    print 'raised', repr(error)
try:
    temp2 = 255
    temp2 //= (255 or 1)
    print repr(temp2)
except Exception as error:
    print 'raised', repr(error)
try:
    print '\x0b\x1c'
except Exception as error:
    print 'raised', repr(error)
