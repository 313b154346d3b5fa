# py27: fail=2500
class Thing(object):
    size = property(lambda self: len(range(5000)))
try:
    print getattr(Thing(), 'size', 'none')
except Exception as error:
    print 'raised', repr(error)
