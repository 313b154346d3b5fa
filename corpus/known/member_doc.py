# Known difference: a member of a native type has no docstring.
print complex.real.__doc__
