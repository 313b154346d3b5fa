# One op meets more types than it remembers, and each of them changes while the loop runs.
def use(things):
    results = []
    for thing in things:
        try:
            thing.count = thing.count + 1
            results.append((thing.count, thing.shared, thing.method(), [thing][0].method()))
        except (AttributeError, TypeError) as error:
            results.append(type(error).__name__)
    return results
def family(root):
    class Top(root):
        count, shared = 0, 'top'
        def method(self):
            return 'top'
    kinds = [Top]
    for _ in range(5):
        class Kind(kinds[-1]):
            pass
        kinds.append(Kind)
    return kinds
class Old:
    pass
class Slotted(object):
    __slots__ = 'count', 'shared', 'method'
for root in Old, object:
    class Aside(root):
        count, shared = 100, 'aside'
        def method(self):
            return 'aside'
    kinds = family(root)
    things = [kind() for kind in kinds] + [Slotted()]
    for change in [
            'pass',
            'things[-1].count, things[-1].shared, things[-1].method = 0, "slot", int',
            'kinds[4].method = lambda self: "fourth"',
            'kinds[0].shared = "changed"',
            'things[1].method = lambda: "own"',
            'things[2].__dict__[u"shared"] = "under a unicode key"',
            'things[3].__dict__.update(dict.fromkeys(range(30)))',
            'del things[1].method, things[-1].count, kinds[4].method',
            'kinds[2].__bases__ = (kinds[1], Aside); del kinds[0].method',
            'kinds[3].count = property(lambda self: 7, lambda self, value: None)',
            'things[5].__class__ = Aside',
            'things[0].__dict__ = {"method": str}',
            'Aside.method = staticmethod(lambda: "static")',
            'Aside.__setattr__ = lambda self, name, value: None']:
        exec change
        print change, use(things) == use(things[::-1])[::-1]
        print use(things)
def builtin_shadowed():
    global len
    for turn in range(6):
        print len('abc'),
        if turn == 1:
            len = str.upper
        elif turn == 2:
            del len
        elif turn == 3:
            globals()[u'len'] = str.title
        elif turn == 4:
            del globals()['len']
    print
builtin_shadowed()
# py27: each
