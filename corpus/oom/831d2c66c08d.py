"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
frozenset1 = frozenset([-1, 8, -2])
set2 = set(range(4))
list3 = ['a b  c']
import _collections
deque4 = _collections.deque(['a'])
long5 = -11L
try:
    observe((__import__('thread').allocate_lock()).__enter__(3))
    print list((any6 for any6 in u'ab'))
    observe(_io.UnsupportedOperation(long5))
    observe(list3.remove((416 - 97799254)), list3)
except Exception as error:
    print 'raised', repr(error)
try:
    temp7 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp8 = {'__builtins__': temp7, 'builtins': temp7, 'h': 0}
    temp8['names'] = temp8
    exec 'class C:\n %s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.pop('len', 0)\n  if turn == 2: names.pop('h', 0)\n  if turn == 3: names['len'] = repr" in temp8
    temp8.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate(list3):
        if int9 > 4: break
        print repr(any10)
        continue
        observe(_collections.defaultdict(int, {'a': 'ab', 'b': 8, 1: 'a b  c'}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set2.issuperset([0, 8, 16]), set2)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp11(object):
        def __enter__(self): return ({'a': 0, 'b': 'a', 1: 7}, -0.0)
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return ((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=(6, 'ab'), a=9.6, c=0) <= '\r\n\x20')
    with Temp11():
        print repr(deque4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(deque4.count((-7566 / -3)), deque4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list3.__reversed__(), list3)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp12(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            c //= 256
            c >>= (c + 300)
            a = 256 - 0.5
        return a, b, kept
    observe(temp12(5 / 4.0, 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list3, list3, deque4))
except Exception as error:
    print 'raised', repr(error)
