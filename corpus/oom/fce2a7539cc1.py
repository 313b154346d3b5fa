# thread._local compares a name with '__dict__' before it looks at the name's type.
import thread
def equals(self, other):
    print 'compared with', other
    return 1 / answer - 1
class Other(object): __eq__ = equals
class Name(str): __eq__, __hash__ = equals, str.__hash__
for answer in 1, -1, 0:
    for name in Other(), Name('x'), u'x', u'__dict__', 1:
        local = thread._local()
        for use in local.__getattribute__, local.__delattr__, lambda name: local.__setattr__(name, 1):
            try: print use(name)
            except Exception as error: print repr(error)
# py27: perturb=16 variant=10
