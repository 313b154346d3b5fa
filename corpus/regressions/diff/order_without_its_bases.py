def attempt(action):
    try:
        print action()
    except Exception as error:
        print type(error).__name__, error


class Alone(type):
    def mro(cls):
        return [cls]

class Plain(object):
    pass

class Bare(object):
    __metaclass__ = Alone

class Readable(object):
    __metaclass__ = Alone
    def __getattr__(self, name):
        return name

for cls in Bare, Readable:
    thing = Plain()
    thing.__class__ = cls
    attempt(lambda: thing.x)
    attempt(lambda: setattr(thing, 'x', 1))
    attempt(lambda: delattr(thing, 'x'))
    attempt(lambda: isinstance(thing, int))

class Rooted(type):
    def mro(cls):
        return [cls, object]

class Long(long):
    __metaclass__ = Rooted

for directive in '%d', '%o', '%x':
    attempt(lambda: directive % Long(5))
