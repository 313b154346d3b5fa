# Known difference: a weak reference in a dead cycle is never called back, where CPython may call it as the cycle is broken.
import _weakref, gc, sys
class Final(object):
    def __del__(self):
        pass
def notice(reference):
    print 'called back'
gc.collect()
first, second = [Final()], []
second += [first, second, _weakref.ref(first[0], notice)]
first.append(second)
del first, second
gc.collect()
# py27: each perturb=14 variant=2
