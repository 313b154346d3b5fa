# __slots__: members, mangling, and what may be combined.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Point(object):
    __slots__ = 'y', 'x', '__secret'
class Labelled(Point):
    __slots__ = ['__dict__', u'label']
class Single(object):
    __slots__ = 'only'
    fixed = 1
def make(slots, *bases):
    return sorted(type('C', bases, {'__slots__': slots}).__dict__)
p = Point()
p.x = 1
p._Point__secret = 2
print p.x, Point.x, sorted(Point.__dict__)
q = Labelled()
q.label, q.free = 3, 4
print q.__dict__
class Old: pass
attempt("p.y", "delattr(p, 'y')", "setattr(p, 'z', 1)", "p.__dict__", "setattr(Single(), 'fixed', 2)",
        "Point.x.__get__(1)", "Point.x.__set__(Single(), 1)", "make([1])", "make(['1a'])", "make([''])",
        "make(['a b'])", "make(5)", "make(['__dict__'] * 2)", "make(['__weakref__'], set)",
        "make(['a'], tuple)", "make(['a'], type)", "make(['a'], int)", "make((), Point, Old)",
        "make((), Point, Single)")
# py27: each
