# Known difference: array() raises the error of a sequence's __len__, where CPython's SystemError names a line of its C source.
import array
class Unsized(tuple):
    __len__ = lambda self: 1 / 0
array.array('h', Unsized())
