"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    def __enter__(self):
        print 'in', 128
        return (complex(-0.66, 2.5) or ((frozenset('ab') | {'ab', u''}) | {hashable3 for hashable3 in (frozenset('ab') & {1, 2, 3})}))
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 144
        return 'a b  c'
manager2 = Class1()
import _collections
deque4 = _collections.deque([3, 1, 2])
list5 = ['', 'a b  c']
unicode6 = u'\xbd'
tuple7 = ((), 65535)
try:
    with manager2 as any8:
        raise RuntimeError(any8)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    record9 = sys.long_info
    observe(type(record9)(deque4))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict([(1, 2)]))
    observe((vars(type('Class', (), {'a': (1 - 2 ** 128)}))).has_key('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque(xrange(3), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(())
    observe((iter((1, 2))).__length_hint__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((deque4).clear())
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        raise ValueError('bad')
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        print repr(4611686018427387904)
    print sys.exc_info()[0] is None
    sys.exc_clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(manager2 | 017)
except Exception as error:
    print 'raised', repr(error)
try:
    if False:
        with manager2 as any10:
            print repr(list5)
    else:
        print 148
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('print repr(a)', 'text', 'exec') in {'a': ('%3s' % (None,))}
    print repr(eval(' (a, 4294967296)', {}, {'a': manager2}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode6.zfill(1), unicode6)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit
