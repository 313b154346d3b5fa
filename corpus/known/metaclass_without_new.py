# Known difference: making a class raises TypeError if a custom mro() leaves its metaclass no __new__, where CPython calls a null pointer.
class Plain(type):
    pass


class Shortcut(type):
    def mro(cls):
        return [cls, Plain]


class Winner(type):
    __metaclass__ = Shortcut


Base = Plain('Base', (object,), {})
Base.__class__ = Winner
Plain('Derived', (Base,), {})
