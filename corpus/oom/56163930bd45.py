# Weak references: sharing, callbacks and their order, hashing and equality.
import gc
from _weakref import ref, proxy, getweakrefcount, getweakrefs

def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error

class Thing(object):
    def __hash__(self):
        return 42
    def __eq__(self, other):
        return True
def callback(label):
    def run(reference):
        print label, reference()
    return run
class Tagged(ref):
    def __init__(self, item, callback=None, tag=None):
        self.tag = tag
thing, twin = Thing(), Thing()
first, second = ref(thing, callback('first')), ref(thing, callback('second'))
plain, tagged, shadow = ref(thing), Tagged(thing, tag=1), proxy(thing)
print plain is ref(thing, None), shadow is proxy(thing), thing.__weakref__ is plain, getweakrefcount(thing)
print [type(r).__name__ for r in getweakrefs(thing)], hash(plain), plain == ref(twin)
del thing
print plain(), hash(plain), plain == first, plain == plain
attempt("hash(first)", "ref(1)", "ref()", "ref(twin, None, None)", "ref(twin, callback=None)", "plain(1)",
        "proxy([])", "getweakrefs(1)")

ring = Thing()
ring.ring, ring.inside = ring, ref(ring, callback('doomed'))
outside = ref(ring, callback('outside'))
del ring
gc.collect()
# py27: perturb=7 variant=3
