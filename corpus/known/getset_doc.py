# Known difference: a computed attribute of a native type has no docstring, except for __dict__ and __weakref__.
print int.real.__doc__
