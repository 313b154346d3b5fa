# The constructors, and subclasses.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
class Narrow(str):
    def __str__(self):
        return 'disguise'
class Wide(unicode):
    __slots__ = 'note',
show(str, object=1.5)
show(str, Narrow('face'))
show(str, u'\xe9')
show(basestring)
for args in ((), (12,), ('\xc3\xa9', 'utf-8'), ('\xff', 'ascii', 'replace'), ('\xff',), (u'a', 'ascii'),
             (bytearray('a'), 'ascii'), (buffer('abc', 1), 'ascii'), (1, 'ascii'), ('', 'no such codec')):
    show(unicode, *args)
wide = Wide('text')
wide.note = 'kept'
print repr(wide), wide.note, wide.__getnewargs__(), Narrow('face').__getnewargs__()
print int(u' \u0664\u0662\u2003'), float(u'\uff11.5')
show(int, u'1\u20ac\u20ac2')
# py27: each
