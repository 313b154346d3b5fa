# The C3 order, with old-style bases mixed in, and a metaclass that chooses its own.

def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error

def names(cls):
    return ' '.join(c.__name__ for c in cls.__mro__)

class Root(object): pass
class Left(Root): pass
class Right(Root): pass
class Extra(object): pass
class Both(Left, Right): pass
class Wide(Both, Extra, Right): pass
class Old: pass
class OldLeft(Old): pass
class OldRight(Old): pass
class OldBoth(OldLeft, OldRight): pass
class Mixed(OldBoth, Left): pass
for cls in Both, Wide, Mixed, bool:
    print names(cls), '/', cls.__base__.__name__

class Reversed(type):
    def mro(cls):
        return type.mro(cls)[::-1]
class Odd(Left):
    __metaclass__ = Reversed
print names(Odd)

def with_order(order):
    return type('Meta', (type,), {'mro': lambda cls: order})('C', (), {})
attempt("type('C', (Left, Left), {})", "type('C', (Old,), {})", "type('C', (int, str), {})",
        "type('C', (bool,), {})", "with_order([1])", "with_order([list])", "with_order(3)")
try:
    type('C', (Root, Left), {})
except TypeError as error:
    print str(error).split('bases')[0]
# py27: perturb=1 variant=3
