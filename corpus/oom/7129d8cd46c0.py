class Value:
    def __eq__(self, other):
        print 'compared'
        return False
    def __cmp__(self, other): return -1
class Base(object): pass
small, large = [vars(type('Class', (Base,), {'a': value})) for value in Value(), 1]
print small.__cmp__(large)
print cmp(large, small)
# py27: perturb=6 variant=3
