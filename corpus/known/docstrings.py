# Known difference: native docstrings are py27's own words, and a function's is its signature.
print len.__doc__
print int.__doc__
