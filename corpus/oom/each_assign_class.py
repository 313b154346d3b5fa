# Assigning to __class__ and __dict__.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class A(object):
    def who(self):
        return 'a'
class B(object):
    def who(self):
        return 'b'
def slotted(*names):
    return type('S', (object,), {'__slots__': names})
class Number(int): pass
class Old: pass
def become(item, cls):
    item.__class__ = cls
    return type(item)
x = A()
x.kept = 1
print x.who(), become(x, B), x.who(), x.kept
x.__dict__ = {'other': 2}
print x.other
del x.__dict__
print x.__dict__
attempt("become(slotted('a', 'b')(), slotted('b', 'a'))", "become(slotted('a')(), slotted('b'))",
        "become(x, Number)", "become(x, object)", "become(1, Number)", "become(x, Old)", "become(x, 1)",
        "delattr(x, '__class__')", "setattr(x, '__dict__', [])", "x.__weakref__")
# py27: each
