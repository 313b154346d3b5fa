# Module objects, a class's read-only dict, and the singletons.
import sys
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
module = type(sys)
m = module('m', 'Text.')
m.x = 1
print m, sorted(m.__dict__.items())
m.__file__ = 'm.py'
print m
bare = module.__new__(module)
print bare, bare.__dict__
attempt("m.y", "module()", "module(1)", "setattr(m, '__dict__', {})")
namespace = m.__dict__
del m
print sorted(namespace.items())
class C(object):
    __slots__ = ()
    a = 1
view = C.__dict__
C.b = 2
attempt("view", "str(view)", "len(view)", "view['b']", "view['c']", "view.get('c', 3)", "view.has_key('a')",
        "sorted(view.iterkeys())", "view == view.copy()", "view == C.__dict__", "hash(view)", "view.get()",
        "None, NotImplemented, Ellipsis", "type(None), type(NotImplemented), type(Ellipsis)",
        "setattr(None, 'x', 1)", "setattr(None, '__doc__', 1)", "format(None)", "None.__format__(1)")
# py27: each
