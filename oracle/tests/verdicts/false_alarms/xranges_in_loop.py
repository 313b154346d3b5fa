for i in range(2): print repr(min(xrange(1), xrange(9223372036854775805, 9223372036854775807)))
print 'end'
