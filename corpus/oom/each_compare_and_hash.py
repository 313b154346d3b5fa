# Order and hashes, within and across the text types.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
values = ['', 'a', 'a\0', 'ab', u'a', u'ab', bytearray('a'), bytearray('b')]
for left in values:
    print [cmp(left, right) for right in values], [int(left == right) for right in values]
print '\x80' > '\x7f', u'\U00010000' > u'\uffff', u'\u0100' > u'\xff', bytearray('\x80') > 'a'
print u'a' == buffer('a'), u'a'.__lt__(1), 'a'.__eq__(u'a')
show(lambda: '\xff' < u'a')
print [hash(text) for text in ('', 'a', u'a', '\xff' * 20, u'\xff' * 20, u'\U0010ffff\0')]
print dict.fromkeys('the quick brown fox jumps over a lazy dog'.split()).keys()
show(hash, bytearray())
# py27: each
