# Some native modules import others as they start, which a hook can see.
import __builtin__
import copy_reg
import os
import sys

real = __import__


def hook(name, *rest):
    print name, rest[2:],
    return real(name, *rest)


__builtin__.__import__ = hook
for name in 'gc', '_io', 'cPickle', 'future_builtins', 'datetime', '_json', '_random':
    print name + ':',
    real(name)
    print
print 'time' in sys.modules
