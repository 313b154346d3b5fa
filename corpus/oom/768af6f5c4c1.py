# A class is collected with its instances, and leaves its base's list of subclasses.
import gc
from _weakref import ref
class Base(object): pass
def make():
    class Meta(type): pass
    class Inner(Base):
        __metaclass__ = Meta
        __slots__ = 'slot'
        def method(self):
            return Inner
    Inner.instance = Inner()
    Inner.instance.slot = Inner.instance
    Meta.favourite = Inner
    return ref(Inner), ref(Meta)
gc.disable()
inner, meta = make()
print Base.__subclasses__()
gc.collect()
print Base.__subclasses__(), inner(), meta()

class Old: pass
Old.instance = Old()
Old.__getattr__ = Old
old = ref(Old)
del Old
gc.collect()
print old()
# py27: perturb=7 variant=2
