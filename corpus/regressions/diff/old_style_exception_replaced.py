class Old:
    pass

class Number(object):
    def __int__(self):
        raise Old
    __long__ = __float__ = __index__ = __int__

def attempt(action):
    try:
        print action()
    except TypeError as error:
        print error
    except Old:
        print 'passed on'

for directive in '%d', '%x', '%f', '%c', u'%d', u'%c', u'%f':
    attempt(lambda: directive % Number())
attempt(lambda: Number() in bytearray('a'))
