# __new__ and __init__, and when object lets arguments pass.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Plain(object): pass
class WithInit(object):
    def __init__(self, *args):
        print 'init', args
class WithNew(object):
    def __new__(cls, *args):
        return object.__new__(cls)
class Foreign(object):
    def __new__(cls):
        return 7
    def __init__(self):
        print 'never'
class Returns(object):
    def __init__(self):
        return 1
class Abstract(object): pass
Abstract.__abstractmethods__ = frozenset(['walk', 'run'])
attempt("type(WithInit(1))", "type(WithNew(1))", "Foreign()", "Returns()", "Plain(1)", "object(x=1)",
        "Plain().__init__(1)", "object.__init__(WithInit(), 1)", "object.__new__(WithNew, 1)",
        "object.__new__()", "object.__new__(1)", "object.__new__(int)", "int.__new__(str)",
        "int.__new__(bool, 1)", "Abstract()")
del Abstract.__abstractmethods__
print type(Abstract())
# py27: each
