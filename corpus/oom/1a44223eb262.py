# Known difference: printing a defaultdict raises at once if its factory's repr fails, where CPython goes on with the exception set.
from _collections import defaultdict


class Factory(object):
    __call__ = None

    def __repr__(self):
        raise KeyError


try:
    print defaultdict(Factory())
except KeyError:
    print 'raised'
# py27: perturb=3 variant=4
