# Long chains are freed without deep recursion, and every finaliser still runs.
class Link(object):
    freed = 0
    def __init__(self, rest):
        self.rest = rest
    def __del__(self):
        Link.freed += 1

for wrap in (lambda x: [x], lambda x: (x,), lambda x: {1: x}, Link):
    chain = None
    for i in xrange(20000):
        chain = wrap(chain)
    del chain
    print 'freed'
print Link.freed
