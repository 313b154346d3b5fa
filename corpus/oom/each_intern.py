# Interned strings are shared while they live, however many there are.
def fresh(number):
    return 'name %d' % number
first = intern(fresh(1))
print fresh(1) is first, intern(fresh(1)) is first
kept = [intern(fresh(number)) for number in xrange(20000)]
del kept[::2]
print all(intern(name[:2] + name[2:]) is name for name in kept)
del kept
print intern(fresh(1)) is first
again = fresh(3)
print intern(again) is again
# py27: each
