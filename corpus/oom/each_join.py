# Joining, and how the types of the pieces decide the type of the result.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
class Name(str):
    pass
for separator in ', ', u', ', bytearray(', '), '\xff':
    for pieces in ([], ['a'], [u'a'], [Name('a')], ['a', u'b'], ['a', bytearray('b')], [u'a', 1], ['a', None],
                   'abc', iter(['x', 'y']), ['\xff', u'b'], 5):
        show(separator.join, pieces)
only = 'the only piece'
print '-'.join([only]) is only, type('-'.join([Name('a')]))
# py27: each
