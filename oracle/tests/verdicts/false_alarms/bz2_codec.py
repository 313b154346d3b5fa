print len('text'.encode('bz2'))
