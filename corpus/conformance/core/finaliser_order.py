# Reference counting runs each finaliser at the moment that its last reference goes.
class Loud(object):
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print 'del', self.name

items = [Loud('list %d' % i) for i in range(3)]
del items
items = tuple(Loud('tuple %d' % i) for i in range(3))
items = None
table = dict((i, Loud('dict %d' % i)) for i in (8, 0, 1))
table.clear()

def scope():
    first, second = Loud('first'), Loud('second')
    first = Loud('third')
    print 'leaving'
scope()
Loud('temporary')
print 'after the temporary'
