import functools


def memoize(function):
    cache = {}

    @functools.wraps(function)
    def wrapper(*args):
        if args not in cache:
            cache[args] = function(*args)
        return cache[args]
    wrapper.cache = cache
    return wrapper


@memoize
def paths(rows, columns):
    """Count the routes through a grid."""
    return 1 if not rows or not columns else paths(rows - 1, columns) + paths(rows, columns - 1)


print paths.__name__, '-', paths.__doc__
from_ten = functools.partial(paths, 10)
for size in 1, 5, 20, 40:
    print size, paths(size, size), from_ten(size)
print len(paths.cache), 'results cached'
