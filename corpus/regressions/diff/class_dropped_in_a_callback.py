import gc

def attempt(action):
    try:
        print action()
    except Exception as error:
        print type(error).__name__, error


class Other(object):
    pass

class Meta(type):
    def __subclasscheck__(cls, subclass):
        del subclass
        thing.__class__ = Other
        gc.collect()
        return True

class Base(object):
    __metaclass__ = Meta
    def method(self):
        pass

thing = type('Dropped', (object,), {'method': Base.method})()
print thing.method.im_class.__name__

class OtherLong(long):
    __slots__ = ()

def change(self):
    self.__class__ = OtherLong
    gc.collect()
    return 'nonsense'

number = type('Dropped', (long,), {'__slots__': (), '__hex__': change})(3)
attempt(lambda: '%x' % number)
