# Tables and mappings, both ways.
import _codecs

def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error


for mapping in [None, u'ab', u'a\ufffec', {0: u'xy', 1: 98, 2: None}, {0: -1}, {0: 'a'}, {}]:
    for errors in 'strict', 'replace':
        attempt(_codecs.charmap_decode, '\0\1\2', errors, mapping)
table = _codecs.charmap_build(u''.join(map(unichr, range(255))) + u'\u20ac')
for mapping in [None, table, {97: 'xy', 63: 33}, {97: 256}, {97: u'a'}, {}]:
    for errors in 'strict', 'replace', 'xmlcharrefreplace':
        attempt(_codecs.charmap_encode, u'a\u20ac\xff', errors, mapping)
attempt(_codecs.charmap_build, u'a')
