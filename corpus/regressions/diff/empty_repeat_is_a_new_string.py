print 'X' * 0 is ''
