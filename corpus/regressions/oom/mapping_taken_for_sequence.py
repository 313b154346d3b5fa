class M(object):
 def keys(self): return [1]
 def __getitem__(self, k): return 2
print dict(M())
d={}
d.update(M())
print d
