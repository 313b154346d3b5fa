# The order of data descriptors, the instance's dict and the class, and the hooks around it.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Reader(object):
    def __get__(self, instance, owner):
        return 'read', instance is None, owner.__name__
class Data(Reader):
    def __set__(self, instance, value):
        print 'set', value
class Holder(object):
    weak, strong = Reader(), Data()
    @property
    def failing(self):
        raise AttributeError('inner')
    def __getattr__(self, name):
        return 'fallback ' + name
h = Holder()
print h.weak, Holder.strong
h.__dict__.update(weak=1, strong=2)
h.strong = 3
print h.weak, h.strong, h.failing, h.unknown
attempt("delattr(h, 'strong')", "delattr(h, 'unknown')", "object.__getattribute__(h, 'unknown')",
        "object.__getattribute__(h, 1)", "object.__getattribute__(h, u'weak')")
class Spy(Holder):
    def __getattribute__(self, name):
        print 'get', name
        return Holder.__getattribute__(self, name)
print Spy().nothing
# py27: each
