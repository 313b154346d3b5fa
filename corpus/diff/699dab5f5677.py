# A class has empty slots if its mro() leaves the built-in base out. CPython crashes on calling these.
left_out = []

class Choosy(type):
    def mro(cls):
        return [cls] if cls in left_out else type.mro(cls)

class Number(long):
    __metaclass__ = Choosy
    def __int__(self):
        return 5

number = Number(5)
left_out.append(Number)
Number.__bases__ = Number.__bases__
try:
    print '%x' % number
except TypeError as error:
    print error

class Plain(type):
    pass

class Shortcut(type):
    def mro(cls):
        return [cls, Plain]

class Winner(type):
    __metaclass__ = Shortcut

Base = Plain('Base', (object,), {})
Base.__class__ = Winner
try:
    Plain('Derived', (Base,), {})
except TypeError as error:
    print error
