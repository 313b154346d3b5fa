# A finaliser runs once, however deep in a chain of releases its object lies.
calls = []
class Mortal(object):
    def __del__(self):
        calls.append(1)
class Link(object):
    def __init__(self, rest):
        self.rest = rest
    def __del__(self):
        self.rest = None
for depth in range(120):
    chain = Mortal()
    for _ in range(depth):
        chain = [chain]
    del chain
    print len(calls),
    del calls[:]
chain = Mortal()
for _ in range(5000):
    chain = Link(chain)
del chain
print "and a chain that finalisers take apart needs no recursion"
# py27: each
