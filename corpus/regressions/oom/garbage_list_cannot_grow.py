"""A generated program."""
def observe(*values):
    print
class Mortal3(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
try:
    import gc
    temp17 = Mortal3(6)
    temp17.link = [temp17, Mortal3(8)]
    del temp17
    gc.collect()
    print gc.garbage
    while gc.garbage:
        del gc.garbage.pop().link
    class Temp18(object):
        a = 4
        def m(self): return 'base'
    class Temp19(Temp18):
        def __init__(self): self.b = 6
    class Temp20(Exception):
        a = b = -0.0
        def m(self): return 'other'
    def temp21(Base, Kind, Other):
        thing = Kind()
        range(2)
        for each in [thing] + others + [thing]:
            try:
                observe(a)
                observe(each.m())
            except AttributeError:
                print 0,
        if turn == 1:
            setattr(Other, '__get__', lambda *args: int)
        if 2:
            print len
        print
    temp21(Temp18, [], Temp20)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 129
    except StandardError as error:
        print 'raised', repr(error)
    else:
        observe(reload(__import__('errno')).EPERM)
        raise []
    finally:
        print repr(1)
        
except Exception as error:
    print 'raised', repr(error)
