def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def metaclass(name, bases, namespace):
    return name, bases, sorted(namespace)
class Named(int):
    __metaclass__ = metaclass
    x = 1
class Pretender(object):
    def __mod__(self, other):
        pass
        return u'\xe9\xdf'
    __rmod__ = __mod__
class Plain: pass
class FromGlobals:
    "Text."
try:
    observe(property(lambda self: 1, lambda self, value: 2, lambda self: 3, '*'))
except Exception as error:
    print 'raised', repr(error)
try:
    list1 = ['', ' a1_,X a ']
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp2(object):
        __slots__ = 'a'
    temp3 = Temp2()
    temp3.a = 'Hello World\r\n'
    print repr(temp3.a), hasattr(temp3, 'b'), hasattr(temp3, '__dict__'), sorted(vars(Temp2))
    del temp3.a
    print getattr(temp3, 'a', 0)
except Exception as error:
    print 'raised', repr(error)
