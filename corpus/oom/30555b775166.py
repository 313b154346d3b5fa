# Where an argument does not convert to an int, range() computes with the arguments' own operators.
class Loud(long):
    __int__ = lambda self: 1 / 0
def logged(name):
    def operator(self, *others):
        print name, long.__repr__(self), map(type, others),
        return getattr(long, name)(self, *[long(other) if type(other) is int else other for other in others])
    return operator
for name in '__cmp__ __add__ __radd__ __sub__ __rsub__ __rfloordiv__ __neg__ __long__'.split():
    setattr(Loud, name, logged(name))
class Unordered(long):
    __int__ = lambda self: 1 / 0
    __cmp__ = lambda self, other: 1 / 0
for arguments in [(Loud(2),), (Loud(-1),), (Loud(2), 4), (Loud(2), Loud(5), Loud(2)), (5, 2, Loud(-2)), (1, 2, Loud(0)), (Unordered(1),)]:
    try:
        print range(*arguments)
    except Exception as error:
        print repr(error)
# py27: perturb=16 variant=2
