import _weakref
class Class9:
    def __getattr__(self, name):
        print
holder10 = Class9()
values = _weakref.proxy(holder10)
_weakref.proxy(holder10)
# py27: perturb=16 variant=1
