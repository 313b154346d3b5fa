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
    observe(delattr(type('Class', (), {'a': 1}), 'c'))
except Exception as error:
    print 'raised', repr(error)
float3 = 1.0
try:
    def yielder4():
        for int5 in range(3):
            try:
                print repr((yield int5))
                print repr(-5)
            finally:
                yield {0: 'x', 8: 'y'}
    print repr(list(yielder4()))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder6():
        try:
            raise ZeroDivisionError, 8
        except Exception, error:
            print type(error).__name__[:3], len(error.args)
            print 193
            print
        except:
            print repr((set(frozenset({1, 2, 3})),) * 2)
            yield slice(1, 0, 2)
        print repr((yield (list(()) + [])))
        yield {1L: reduce(max, (u'%c' % 1.0), 5), 16: hex(len({0: 'x', 8: 'y'}))}
        print 124
        import _json
        class Temp7(object):
            encoding, strict, object_hook, object_pairs_hook = None, 5, None, None
            parse_float, parse_int, parse_constant = [float, repr][3 % 2], [int, repr][8 % 2], repr
        Temp7 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp7: kind.__dict__[name]})())
        temp8 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
        str9 = b''.join(temp8([{}, u'\xbd'], 0))
        print str9
        print repr(Temp7(str9, 0)), repr(Temp7(unicode(str9), 0))
        print repr(Temp7([str, unicode][1 % 2](str9[:-0]), 3))
    print repr(list(yielder6()))
except Exception as error:
    print 'raised', repr(error)
