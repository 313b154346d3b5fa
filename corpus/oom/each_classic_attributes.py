# Old-style classes: depth-first search, hooks, and the special attributes.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Top:
    name = 'top'
    def method(self):
        return 'method'
class Left(Top): pass
class Right(Top):
    name = 'right'
class Bottom(Left, Right): pass
class Hooked:
    def __getattr__(self, name):
        if name == '__len__':
            return lambda: 9
        raise AttributeError('no ' + name)
    def __setattr__(self, name, value):
        print 'set', name, value
    def __delattr__(self, name):
        print 'del', name
class Returns:
    def __init__(self):
        return 1
b, h = Bottom(), Hooked()
h.x = 1
del h.x
print b.name, str(Bottom), Bottom.method, sorted(Bottom.__dict__), len(h)
Bottom.__bases__ = Right, Left
print b.name
classobj, instance = type(Top), type(b)
attempt("h.y", "b.y", "Top.y", "delattr(b, 'y')", "delattr(Top, 'y')", "Top(1)", "Returns()", "b()",
        "setattr(Top, '__bases__', (Bottom,))", "setattr(Top, '__bases__', (int,))",
        "setattr(Top, '__bases__', [])", "setattr(Top, '__name__', 1)", "setattr(Top, '__name__', 'a\\0')",
        "delattr(Top, '__dict__')", "setattr(b, '__dict__', 1)", "setattr(b, '__class__', int)",
        "classobj('C', (object,), {})", "classobj('C', [], {})", "classobj('C', (), 1)", "classobj(1, (), {})",
        "instance(Top, {'x': 1}).x", "instance(Top, 1)", "instance(int)")
# py27: each
