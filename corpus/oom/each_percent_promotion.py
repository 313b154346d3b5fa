# A str template becomes unicode at the first unicode value, and starts that directive again.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
class Noisy(object):
    def __init__(self, text):
        self.text = text
    def __str__(self):
        print 'str of', repr(self.text)
        return self.text
show('%s %s %s'.__mod__, (Noisy('a'), Noisy(u'\u20ac'), Noisy('c')))
show('%d %*s'.__mod__, (1, 3, u'x'))
show('%(a)s %(b)c'.__mod__, {'a': 1, 'b': u'\u20ac'})
show('%r'.__mod__, u'\u20ac')
show('\xff %s'.__mod__, u'a')
show('first %s %y'.__mod__, (u'a', 1))
# py27: each
