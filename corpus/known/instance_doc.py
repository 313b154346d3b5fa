# Known difference: an instance of a native type, or a native module, has a docstring in py27's own words.
print (1).__doc__
