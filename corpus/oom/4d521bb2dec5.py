def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(RuntimeError(u'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp8(object):
        def __enter__(self): return (not int(False))
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return u'ab'.startswith((u'Xab', u' b \U0001f600'), 0)
    with Temp8():
        observe((iter(bytearray(b'\\'))).__getattribute__('__module__'))
        observe((iter(bytearray(b'\\'))).__getattribute__('__module__'))
        [][1]
except Exception as error:
    print 'raised', repr(error)
try:
    str9 = 'spam\xc3\xa9'
except Exception as error:
    print 'raised', repr(error)
try:
    [any10, (any11, any12)] = {(1, 'a'): 'a', -3: True}, ['"\x20', 'ab']
    any10, any11, any12 = any12, any10, any11
    any10, any11 = any11, any10
    print repr((any10, any11, any12))
    def temp13(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            a = (c * 0.5) // 256
            a = 256 ^ (c + 300)
            b = row[8 % 3] / row[7 % 3]
        return a, b, kept
    observe(temp13(1073741823, 4 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(([255, 1, 7, -2147483648]).append(0.1))
except Exception as error:
    print 'raised', repr(error)
