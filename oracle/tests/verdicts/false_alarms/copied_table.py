# The order of these depends on addresses, also where one table is copied from another.
print 'start'
for number in range(8):
    print frozenset({number: 0, None: 0}), frozenset({number: 0, len: 0}), {number: 0, (1, None): 0}.copy().keys()
