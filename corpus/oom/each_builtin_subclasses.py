# Subclasses of types whose size varies keep their dict after the items.
import gc
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
for base, values in ((str, ['', 'a', 'seven..', 'eight...']), (tuple, [(), (1,), (1, 2, 3)]),
                     (long, [0, -1, 2 ** 64, -2 ** 200]), (int, [5]), (float, [0.5]), (unicode, [u'x']),
                     (list, [[1]]), (dict, [{1: 2}]), (frozenset, [[1]])):
    cls = type('Sub', (base,), {})
    for value in values:
        item = cls(value)
        item.tag = len(repr(value))
        item.cycle = item
        print base.__name__, base(item) == base(value), item.tag, sorted(item.__dict__)
del item, cls
print gc.collect() > 0, gc.garbage
class First(tuple): pass
class Second(tuple): pass
class Mixin(object): pass
attempt("type('C', (First, Second), {})", "type('C', (Mixin, First), {}).__base__")
# py27: each
