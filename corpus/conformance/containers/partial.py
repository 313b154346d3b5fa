# partial: merging arguments, and replacing its state.
from _functools import partial, reduce


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


def echo(*args, **kwargs):
    return args, sorted(kwargs.items())


p = partial(echo, 1, a=2)
show('p(), p(3, a=4, b=5), p(*range(12))', 'p.args, p.keywords, p.func is echo', 'partial()', 'partial(1)',
     'setattr(p, "args", ())', 'setattr(p, "note", 1), vars(p)', 'delattr(p, "__dict__")', 'p.__reduce__()[2][1:]',
     'p.__setstate__((max, (5,), None, None)), p(2), vars(p)', 'p.__setstate__((max, [], None, None))',
     'p.__setstate__(())', 'partial(partial(echo, 1), 2)(3)', 'reduce(p.func, "abc")', 'reduce(max, [])')
