# Known difference: a class's bases do not refer to it weakly, so it has one weak reference fewer.
import _weakref


class Plain(object):
    pass


print _weakref.getweakrefcount(Plain)
# py27: perturb=3 variant=3
