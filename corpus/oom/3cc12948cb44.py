import gc

def guarded(name):
    try:
        keep = yield
        yield
    finally:
        print 'closed', name

def plain():
    for i in range(2):
        keep = yield

g = guarded('unstarted')
g = guarded('dropped')
next(g)
del g
print 'after'

for g in plain(), guarded('in a cycle'):
    next(g)
    g.send(g)
del g
gc.collect()
print [g.__name__ for g in gc.garbage]
gc.garbage.pop().close()
# py27: perturb=7 variant=2
