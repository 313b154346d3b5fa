# Known difference: a replacing error handler finds an empty span in an empty string, where CPython starts at index -1 and reads before the string.
import _codecs
error = UnicodeEncodeError('ascii', u'', 0, 1, 'reason')
print _codecs.lookup_error('replace')(error)
