class Base(object):
    def get(self): return 'base'
class Child(Base): pass
class Other(object):
    __slots__ = 'get',
class Late(object): pass
class Old:
    def get(self): return 'old'
class OldChild(Old): pass
def probe(x):
    try:
        return x.get()
    except (AttributeError, TypeError) as error:
        return str(error)
new, old, slotted = Child(), OldChild(), Other()
for change in ('pass', 'Base.get = Old.get = lambda self: "replaced"', 'Child.get = OldChild.get = staticmethod(int)',
               'new.get = old.get = slotted.get = list', 'Child.get = property(lambda self: dict)',
               'Child.get = Late()', 'Late.__get__ = Late.__set__ = lambda *args: tuple',
               'del Child.get, OldChild.get, slotted.get', 'new.__dict__ = {}; old.__dict__ = {u"get": float}',
               'new.__class__ = Late; old.__dict__.clear(); OldChild.__bases__ = ()',
               'Late.__getattr__ = lambda self, name: name.upper',
               'Late.__getattribute__ = lambda self, name: name.title'):
    exec change
    print [probe(x) for x in (new, new, old, old, slotted, slotted, {})]
# py27: each
