# The objects and calls of the refcount target. A maker takes two operands and the number of the new node.
class Instance(object):
    def __init__(self, a, b, number):
        self.a, self.b = a, b


class Slotted(object):
    __slots__ = 'a', 'b', '__weakref__'
    __init__ = Instance.__init__.im_func


class Classic:
    __init__ = Instance.__init__.im_func


class Mortal(Instance):
    def __del__(self):
        on_finalise(self)


class ClassicMortal(Classic):
    __del__ = Mortal.__del__.im_func


class MortalList(list):
    def __init__(self, a, b, number):
        self += a, b

    __del__ = Mortal.__del__.im_func


def idle(a, b):
    yield


def guarded(a, b, number):
    try:
        yield
    finally:
        on_finalise(number)


def started(generator):
    next(generator)
    return generator


def an_exception(a, b, number):
    try:
        raise ValueError(a, b)
    except ValueError as error:
        return error


an_int = lambda a, b, number: 1000 + number
a_float = lambda a, b, number: number / 2.0
a_str = lambda a, b, number: 'text %d' % (number % 3)
a_tuple = lambda a, b, number: (a, b)
a_list = lambda a, b, number: [a, b]
a_dict = lambda a, b, number: {0: a, 1: b}
a_closure = lambda a, b, number: lambda: (a, b)
with_defaults = lambda a, b, number: lambda a=a, b=b: None
a_method = lambda a, b, number: idle.__get__(a, object)
a_generator = lambda a, b, number: idle(a, b)
a_guarded_generator = lambda a, b, number: started(guarded(a, b, number))
an_iterator = lambda a, b, number: iter([a, b])
a_view = lambda a, b, number: {0: a, 1: b}.viewvalues()
a_slice = lambda a, b, number: slice(a, b)


# Each of these gives back its first operand, and keeps nothing.
def by_keywords(a, b):
    return (lambda first, second=None, **rest: first)(second=b, first=a, third=b)


def by_stars(a, b):
    return (lambda (first, second), *rest, **more: first)(*[(a, b), b], **{'other': b})


def by_generator(a, b):
    for item in (item for item in (a, b) if [b]):
        return item


def by_handler(a, b):
    try:
        try:
            raise KeyError(a, b)
        finally:
            b = [b]
    except (TypeError, LookupError) as (first, second):
        return first


def by_finally(a, b):
    for item in b, a:
        try:
            return b
        finally:
            return a


def by_containers(a, b):
    items = [b, a] * 2
    items[::2] = a, b
    del items[1:]
    return dict(zip('a', items), b=b).pop('a')


# Each of these raises, and its traceback holds each operand once.
def in_raise(a, b):
    raise ValueError(a, b)


def in_binding(a, b):
    idle(a, b, b=a)


def in_unpacking(a, b):
    [a, b, (a, b)] = a, b, [a]


def in_expression(a, b):
    return [a, (b, {0: a, 1: 1 / 0})]
