# Known difference: '%x' raises TypeError for a subclass of long whose mro() leaves long out, where CPython calls a null pointer.
left_out = []


class Forgetful(type):
    def mro(cls):
        return [cls, object] if cls in left_out else type.mro(cls)


class Number(long):
    __metaclass__ = Forgetful

    def __int__(self):
        return 5


number = Number(5)
left_out.append(Number)
Number.__bases__ = Number.__bases__
print '%x' % number
