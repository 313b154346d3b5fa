# Looking up the reducer hashes the class, and a metaclass's __hash__ could drop it. The borrow check sees that.
import cPickle
class Item(object):
    pass
print repr(cPickle.dumps(Item(), 2))
