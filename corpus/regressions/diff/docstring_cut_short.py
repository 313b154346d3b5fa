import itertools
print 'before'
print repr(('', itertools.count.__doc__))[:200]
print 'after'
