import functools
import warnings


def deprecated(replacement):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **kwargs):
            warnings.warn('%s is replaced by %s' % (function.__name__, replacement), DeprecationWarning, 2)
            return function(*args, **kwargs)
        return wrapper
    return decorate


@deprecated('area')
def surface(width, height):
    return width * height


with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter('always')
    print surface(2, 3)
    print surface(4, height=5)
for warning in caught:
    print warning.category.__name__, warning.lineno, warning.message
warnings.simplefilter('error')
try:
    surface(1, 1)
except DeprecationWarning as error:
    print 'refused:', error
