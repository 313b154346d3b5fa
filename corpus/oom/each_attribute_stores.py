class New(object): pass
class Slotted(object):
    __slots__ = 'x',
class Old: pass
def report(self, *args):
    print 'hook', args,
def store(target, value):
    try:
        target.x = value
        print target.x,
    except (AttributeError, TypeError) as error:
        print error,
targets = New(), Slotted(), Old(), lambda: 0, 5, int
for round, change in enumerate(['pass', 'New.x = Old.x = 0', 'targets[0].__dict__ = {}',
                                'New.x = Slotted.x = property(lambda self: "got", report)',
                                'New.__setattr__ = Old.__setattr__ = report', 'del Slotted.x']):
    exec change
    for target in targets:
        store(target, round)
        store(target, [round])
    print
# py27: each
