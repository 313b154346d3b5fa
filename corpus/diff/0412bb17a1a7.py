# py27: collect pools-off tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple1 = (1, 0b101)
import _ast
import cStringIO
StringI2, StringO3 = cStringIO.StringIO(b''), cStringIO.StringIO()
import array as array_module
array4 = array_module.array(b'u', u'a\u20ac')
str5 = 'ab'
try:
    observe(array4.tofile(chr(256)), array4)
    observe((((18446744073709551615 ^ False) // 1)).__getnewargs__())
    observe(_ast.Expr())
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        {}[128]
    except Exception:
        traceback6 = sys.exc_info()[2]
        observe(traceback6.tb_frame)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.NotIn(9))
    observe(StringO3.seek(-1), StringO3)
    observe((UnicodeEncodeError(b'ascii', u'\u0301', 0, 0, b'why')).__init__({'a': 9, 'b': 'a', 1: 98814209}.itervalues()))
    print repr(r'\na1_')
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp7(object):
        encoding, strict, object_hook, object_pairs_hook = None, 2, None, len
        parse_float, parse_int, parse_constant = (repr) or float, (len) or int, repr
    Temp7 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp7: kind.__dict__[name]})())
    print repr(Temp7(b'["",\t\rtrue\t\r]'.decode('latin-1'), 0))
    print repr(Temp7(b'{"":\t\rInfinity}', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    for int8 in range(5):
        print 158
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((u'Eggs' * 0)).rjust(1))
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = 3
    while temp9:
        temp9 -= 1
        continue
    else:
        for int10, any11 in enumerate([(), True, 4611686018427387904]):
            if int10 > 4: break
            print repr(any11)
            temp12 = 3
            while temp12:
                temp12 -= 1
                print 144
            else:
                print 177
                int10 <<= 3
            if int10 % 2:
                continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array4.count(((-9223372036854775807 - 1) | 455)), array4)
    observe(property((lambda any13: (any13, {0: 'x', 8: 'y'}))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.AugLoad(0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray(b'ab') * 2))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise AttributeError((1, 2))
        [][-1]
    except Exception:
        try:
            raise ValueError('bad')
        except Exception, error:
            print type(error).__name__[:3], len(error.args)
            observe((complex(-6.92, -4.08)).__div__(0.49999999999999994))
            print 'at', 0
        except:
            print (017 not in {((~4294967295) * sum(bytearray(b'ab'))): 425, 14796200000000000052309: 1073741823})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array4.remove(127), array4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str5, -7323, tuple1))
except Exception as error:
    print 'raised', repr(error)
