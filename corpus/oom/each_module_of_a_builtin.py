print len.__module__, int.__new__.__module__
len.__module__ = int.__new__.__module__ = [1]
del len.__module__
print len.__module__, int.__new__.__module__
# py27: each
