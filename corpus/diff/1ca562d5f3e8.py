# A seek inside the buffer makes no call of the raw stream.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print round(6.2, 0)
    observe((bytearray(b'ab')).isalpha())
    import _weakref
    class Temp25(object):
        a = -1
    temp26 = Temp25()
    weakref27 = _weakref.ref(temp26, lambda reference: observe('first', reference()))
    temp28 = _weakref.proxy(temp26, lambda reference: observe('second', frozenset('ab')))
    print weakref27() is temp26, repr(temp28.a), _weakref.getweakrefcount(temp26), weakref27 == _weakref.ref(temp26)
    del temp26
    print weakref27()
    observe(weakref27.__init__(), weakref27)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).translate(bytearray(range(256))[::-1], u'abaaa'.encode('utf-16', 'ignore')))
except Exception as error:
    print 'raised', repr(error)
