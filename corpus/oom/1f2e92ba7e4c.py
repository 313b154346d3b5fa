# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if (u'ab' in 'b'.join((unicode([]), '\ta1_', '''b'''))):
        try:
            print repr(oct(((1, 'a') not in {0: 'x', 8: 'y'}.viewkeys())))
            import sys
            class Temp5(object):
                def write(self, text):
                    print 'at', 5
                    sys.stdout.write('|' + repr(text)[1:].replace('Error', ''))
            sys.stderr = Temp5()
            try:
                temp6 = ValueError('bad')
                sys.excepthook(type(temp6), temp6, None)
            finally:
                sys.stderr = sys.__stderr__
            print
        finally:
            print repr('a')
        observe((UnicodeEncodeError(b'ascii', (u'ab' + ' '), 7, 2, b'why')).encoding)
    else:
        print repr(())
        int7 = 14
except Exception as error:
    print 'raised', repr(error)
try:
    observe((9223372036854775808).__truediv__((-3 ** 99)))
except Exception as error:
    print 'raised', repr(error)
class Class8(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __enter__(self):
        print 'in', 139
        return {u'\u0301': 'a', 0: [], 1.0: 1, 1: 2, -1: 3, -1: 4}.get(((), 8))
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 190
        return (u'\ud800X').rjust(6)
manager9 = Class8()
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((5.9 - 2j)).__abs__())
except Exception as error:
    print 'raised', repr(error)
try:
    for int10 in range(True):
        print repr(int10)
        print 0.5, None
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp11(object):
        encoding, strict, object_hook, object_pairs_hook = None, 6, repr, None
        parse_float, parse_int, parse_constant = [float, repr][9 % 2], [int, repr][3 % 2], repr
    Temp11 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp11: kind.__dict__[name]})())
    temp12 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, False, True)
    str13 = b''.join(temp12([({},), {1.5: 'a', 0: None}], 0))
    print str13
    print repr(Temp11(str13, 0)), repr(Temp11(unicode(str13), 0))
    print repr(Temp11([str, unicode][4 % 2](str13[:-7]), True))
except Exception as error:
    print 'raised', repr(error)
