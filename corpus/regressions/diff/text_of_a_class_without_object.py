class Alone(type):
    def mro(cls):
        return [cls]

class Plain(object):
    pass

class Bare(object):
    __metaclass__ = Alone

thing = Plain()
thing.__class__ = Bare
for show in repr, str, unicode:
    print 'Bare object at' in show(thing)
