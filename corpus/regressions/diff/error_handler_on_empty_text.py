import _codecs
print _codecs.lookup_error('replace')(UnicodeEncodeError('', u'', 1, 1, ''))
