class Class1(object):
    def __iter__(self):
        return self
    def next():
        0
    __length_hint__ = lambda self: -1
list(Class1())
# py27: each
