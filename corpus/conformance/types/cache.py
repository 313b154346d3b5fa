# A change to a class is seen at once by its subclasses and their instances.

def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error

class Base(object):
    value = 0
class Derived(Base): pass
class Old:
    shared = 'first'
class Mixed(Derived, Old): pass
item = Mixed()
for round in range(3):
    print item.value, Derived().value, item.shared
    Base.value += 1
    Old.shared = round

del Base.value
print hasattr(item, 'value'), hasattr(Derived(), 'value')

Base.__add__ = lambda self, other: 'added'
Base.__call__ = lambda self: 'called'
print item + 1, item()
del Base.__add__
attempt("item + 1")
