# The objects of a loop take turns at a few addresses, and each interpreter has its own pattern.
class Plain(object):
    pass


def nothing():
    yield


print 'start'
for turn in range(4):
    print min(xrange(1), xrange(2 ** 62, 2 ** 62 + 2))
print [Plain() < Plain() for turn in range(6)]
print [(lambda: 1) < (lambda: 2) for turn in range(6)]
print [nothing() < nothing() for turn in range(6)]
print [repr(Plain()) == repr(Plain()) for turn in range(6)]
print [hash(Plain()) == hash(Plain()) for turn in range(6)]
