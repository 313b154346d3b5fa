"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple1 = (1, 2)
class Class2(unicode):
    tag = u' ab X'
unicode3 = Class2(u'Eggs')
def yielder4():
    print format('', '0>')
    yield len([-0.0, -6, u'\xe9'])
    yield (-7.24 - ((-256) >> 60))
    print 138
str5 = 'a b  c'
int6 = 9007199254740993
list7 = ['a', (-9223372036854775807 - 1), 'X']
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=18446744073709551615: getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2.5, -1: ''}.viewkeys(): getattr(type(value), name).__get__(value)})().__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%027i' % int6)
    for int8, any9 in enumerate(list7):
        if int8 > 4: break
        print repr(any9)
        try:
            print repr(017)
        finally:
            print 'at', 3
        print repr((-1.0))
    observe((object()).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary10(any11):
        int12 = int6
        return (u'Eggs', u'', ' X,ab X ')
    print repr(list(yielder4()))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%#g' % 2.59e-10)
except Exception as error:
    print 'raised', repr(error)
try:
    if ({-1: 1, 16: 0} is bytearray([0, 128])):
        print repr(str5)
    else:
        observe(unicode3.isdigit(), unicode3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.bit_length(), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((unicode3).capitalize())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((str5).__mul__(3))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp13(object):
        encoding, strict, object_hook, object_pairs_hook = u'utf-8', 5, None, repr
        parse_float, parse_int, parse_constant = (len) or float, (len) or int, repr
    Temp13 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp13: kind.__dict__[name]})())
    print repr(Temp13(b'{\t\r"\\ud83d" :[""], "\\n2":{"\\ud83d\\x":\t\r[null]}}', 0))
    print repr(Temp13(b'"a1"', 0))
except Exception as error:
    print 'raised', repr(error)
set14 = set(())
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((KeyError(0.5)).__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    print 8L
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.__getattribute__('b'), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode3, set14, unicode3))
except Exception as error:
    print 'raised', repr(error)
