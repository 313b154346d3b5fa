import itertools
class I(object):
 def __int__(self): return 2
print list(itertools.islice('abcd', I()))
