# Sizes at which a container asks for more memory in the middle of its work.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _collections, _functools, _weakref, array, gc, itertools, operator
print sorted({1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9})
print len(dict.fromkeys(set(range(9)))), len(dict.fromkeys(dict.fromkeys(range(30))))
print list(i for i in range(20)), list(iter('a' * 9))
runs = range(0, 600, 2) + range(1, 80, 2) + range(400, 1000, 2)
print sorted(runs)[::97]
print sorted(range(35, 70) + range(35), cmp)[::9]
print _functools.partial(max, *range(9))(*range(9)), type('C', (object,), {'f': lambda *a: len(a)})().f(*range(20))
print [len(list(i)) for i in itertools.tee(xrange(130))], list(itertools.tee(itertools.tee('ab')[0])[1])
class Sized(object):
    def __len__(self): raise KeyError
t(operator.eq, {1: 2}.viewkeys(), type('S', (set,), {'__len__': Sized.__len__.im_func})())
for kind in set, _collections.deque, lambda: array.array('i'):
    t(_weakref.ref(kind()))
class Node(dict): pass
class Callback(object):
    def __call__(self, ref): raise KeyError
    def __repr__(self): return 'Callback()'
node = Node()
node[1] = node
ref = _weakref.ref(node, Callback())
del node
gc.collect()
loop = _collections.defaultdict()
loop.default_factory = loop.copy
loop.clear()
# py27: perturb=1 variant=2
