# Known difference: an error of __subclasscheck__ replaces the exception that is being normalised, where CPython goes on and raises it later.
class Meta(type):
    def __subclasscheck__(cls, other):
        raise KeyError


class Error(Exception):
    __metaclass__ = Meta


import sys
try:
    raise Error()
except:
    sys.stdout.write(sys.exc_info()[0].__name__ + '\n')
# py27: perturb=14 variant=3
