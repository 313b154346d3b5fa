def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class16(tuple):
    tag = 'a'
    def __unicode__(self, *rest):
        print 'in', 166
        return 'a1_a'
try:
    def temp17():
        observe((bytearray(b'')).endswith('ab'))
    temp17()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(2L)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((-(0.1 - 1.0)) ** 0)).__gt__(-9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type('Class', (), {}): getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
