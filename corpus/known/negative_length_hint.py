# Known difference: a negative __length_hint__ is ignored, where CPython takes -1 for a failure and raises SystemError.
class Items(object):
    def __length_hint__(self):
        return -1

    def __iter__(self):
        return iter([1, 2])


print list(Items())
