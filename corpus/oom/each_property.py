# property, classmethod and staticmethod.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Box(object):
    @property
    def size(self):
        "How big."
        return self._size
    @size.setter
    def size(self, value):
        self._size = value * 2
    nothing = property(doc='Empty.')
    @classmethod
    def make(cls, *args):
        return cls.__name__, args
    @staticmethod
    def plain(*args):
        return args
class Crate(Box): pass
class Documented(property):
    "Of the class."
box = Crate()
box.size = 4
print box.size, Box.size.__doc__, Box.nothing.__doc__, Box.size.fdel
print box.make(1), Box.make(), box.plain(2), Box.make.im_class, Box.__dict__['plain'].__func__(3)
print Documented(Box.size.fget).__doc__, type(Documented().getter(len))
attempt("box.nothing", "setattr(box, 'nothing', 1)", "delattr(box, 'size')", "setattr(Box.size, 'fget', 1)",
        "property(1, 2, 3, 4, 5)", "classmethod()", "staticmethod(f=1)", "classmethod(len, x=1)",
        "classmethod.__new__(classmethod).__get__(1)", "staticmethod.__new__(staticmethod).__get__(1)")
# py27: each
