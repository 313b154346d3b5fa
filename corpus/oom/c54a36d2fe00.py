# Metaclasses, and what type() accepts.

def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error

class Meta(type):
    def __new__(meta, name, bases, namespace):
        print 'new', name, sorted(namespace)
        return type.__new__(meta, name, bases, namespace)
    def __call__(cls, *args):
        return cls.__name__, args
    def describe(cls):
        return 'class ' + cls.__name__
class Other(type): pass
class A(object):
    __metaclass__ = Meta
class B(object):
    __metaclass__ = Other
class Child(A):
    "Documented."
print type(Child), Child(1, 2), Child.describe(), Child.__doc__, A.__doc__
print type(type('D', (A,), {}))
print sorted(type('E', (), {'x': 1}).__dict__)
attempt("type('C', (A, B), {})", "type()", "type(1, 2)", "type(1, (), {})", "type('C', [], {})",
        "type('C', (), [])", "type('a\\0b', (), {})", "type('C', (1,), {})", "type('C', (), dict={})",
        "type(1, x=2)", "Other(1)", "type(None)()", "type('C', (), {u'key': 5}).key",
        "setattr(int, 'x', 1)", "object.__setattr__(B, 'x', 1)", "B.missing", "delattr(B, 'missing')",
        "setattr(B, '__name__', 1)", "delattr(B, '__name__')", "setattr(B, '__doc__', '')",
        "setattr(B, '__mro__', ())", "setattr(B, '__dict__', {})", "B.__abstractmethods__")
B.__name__, B.__module__ = 'Renamed', 'elsewhere'
print B, type, ValueError, ValueError.__module__, int.__module__
# py27: perturb=16 variant=12
