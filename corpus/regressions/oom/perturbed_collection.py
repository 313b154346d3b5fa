# py27: perturb=7 variant=2
# A perturbed collection runs the finalisers of garbage that only a list holds.
import gc
class A:
    def __del__(self): pass
a = A()
a.a = a
del a
gc.collect()
