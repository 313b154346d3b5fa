# The collector frees cycles, but leaves those with finalisers in gc.garbage.
import gc, _weakref
gc.disable()
gc.collect()

ring = []
ring.append(ring)
del ring
print gc.collect()

class Plain(object):
    pass
class Final(object):
    def __del__(self):
        print 'final'

a = Plain()
a.me = a
watch = _weakref.ref(a, lambda ref: gc.garbage.append('called back'))
del a
print watch() is None, gc.collect(), watch(), gc.garbage
del gc.garbage[:]

b = Final()
b.me = b
del b
print gc.collect(), [type(x).__name__ for x in gc.garbage]
del gc.garbage[0].me
del gc.garbage[:]
print gc.collect(), gc.get_threshold(), gc.isenabled()
# py27: perturb=7 variant=2
