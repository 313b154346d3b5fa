# A class whose __new__ is that of an unrelated native type keeps the constructor that it inherits.
def attempt(label, function):
    try:
        result = function()
        print label, type(result).__name__, result if type(result).__repr__ is not object.__repr__ else ''
    except TypeError as error:
        print label, error


class Plain(object):
    def __repr__(self):
        return 'plain'


class Own(Plain):
    def __new__(cls, *args):
        print 'Own.__new__'
        return object.__new__(cls)


for base in list, dict, int, str, tuple, Plain, Own, ValueError:
    for lender in dict, int, object, type, list:
        label = '%s from %s' % (base.__name__, lender.__name__)
        made = type('C', (base,), {'__new__': lender.__new__})
        attempt(label, lambda: repr(made()))
        attempt(label + ', by name', lambda: repr(made.__new__(made)))
        attempt(label + ', inherited', lambda: repr(type('D', (made,), {})()))
        assigned = type('C', (base,), {})
        assigned.__new__ = lender.__new__
        attempt(label + ', assigned', lambda: repr(assigned()))
