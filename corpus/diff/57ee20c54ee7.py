# py27: tiny
# The four normal forms.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [1, (10 ** 30), 256]
try:
    observe(list1.pop(), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((__import__('thread')._local()).__setattr__('__class__', xrange(3)))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp2(any3):
        list4 = [any3]
        def nullary5():
            list4.append(any3)
            print repr('a b  c')
            return
            return any3, list4
        any3 = (1, 2)
        return nullary5
    nullary6 = temp2(((4 / 10) if not (-5 >> 9) else 0b101))
    print repr(nullary6()), len(nullary6.func_closure), nullary6.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
