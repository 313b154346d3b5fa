def observe():
    0
import _weakref
type('', (), {'__getattribute__': lambda self, name, value=_weakref.proxy(observe): getattr(type(value), name).__get__(value)})().__delslice__(0, 1)
# py27: perturb=16 variant=10
