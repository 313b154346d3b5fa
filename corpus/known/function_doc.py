# Known difference: the docstring of a native function or method is its signature.
print len.__doc__
