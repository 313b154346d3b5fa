# A metaclass is asked each time that an exception is normalised or matched, even about the class itself.
import sys


class Meta(type):
    answer = True

    def __subclasscheck__(cls, other):
        print '  is', other.__name__, 'a', cls.__name__
        return Meta.answer


class Base(Exception):
    __metaclass__ = Meta


class Derived(Base):
    pass


class Manager(object):
    def __enter__(self):
        pass

    def __exit__(self, *details):
        print '  exit', details[:2]


def paused():
    yield


def started():
    generator = paused()
    next(generator)
    return generator


for statement in ['raise Base', 'raise Base()', 'raise Base, 1', 'raise Base, Base(1)', 'raise Base, Derived(1)',
                  'raise Derived, Base(1)', 'raise Exception, Base(1)', 'raise Base, KeyError(1)',
                  'try: raise Base()\nfinally: print "  finally"', 'try: raise Base()\nexcept: raise',
                  'try: raise Base()\nexcept (KeyError, Base): pass', 'with Manager(): raise Base()',
                  'started().throw(Base)', 'started().throw(Base())', 'started().throw(Base, Derived())',
                  'paused().throw(Base, Base())']:
    for Meta.answer in True, False:
        print repr(statement), Meta.answer
        try:
            exec statement
        except:
            print '  caught', sys.exc_info()[:2]
