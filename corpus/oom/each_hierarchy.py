import exceptions
for name in sorted(vars(exceptions)):
    cls = getattr(exceptions, name)
    if isinstance(cls, type):
        print name, '<', cls.__base__.__name__, cls.__module__
class Meta(type):
    def __subclasscheck__(cls, other):
        return other is KeyError
class Claims(Exception):
    __metaclass__ = Meta
try:
    {}['missing']
except Claims as error:
    print 'claimed', repr(error)
# py27: each
