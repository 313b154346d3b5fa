# super() follows the order of the object's class.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Top(object):
    label = property(lambda self: 'top')
    def path(self):
        return ['Top']
    @classmethod
    def maker(cls):
        return cls.__name__
class Left(Top):
    def path(self):
        return ['Left'] + super(Left, self).path()
class Right(Top):
    def path(self):
        return ['Right'] + super(Right, self).path()
class Bottom(Left, Right):
    label = 'bottom'
Bottom.parent = super(Bottom)
class Impostor(object):
    __class__ = Bottom
class Old: pass
b = Bottom()
attempt("b.path()", "super(Bottom, b).label", "super(Left, Bottom).maker()", "super(Left, Bottom).path",
        "b.parent.path()", "super(Left, b)", "super(Left)", "super(Left, b).__class__",
        "super(Left, b).__self_class__", "super(Left, Impostor()).maker()", "super(Top, b).path",
        "super(Left, 1)", "super(Old, Old())", "super()", "super(Left, obj=b)", "super.__new__(super)",
        "setattr(super(Left, b), 'x', 1)")
# py27: each
