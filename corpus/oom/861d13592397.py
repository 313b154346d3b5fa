# The names of a native module collide in another order in the dict that imports them all.
names = {'a': 1, 'b': 0, 1: 'ab'}
exec 'from errno import *' in {}, names
print len(names), names['ENOENT']
print names.keys()
# py27: perturb=3 variant=2
