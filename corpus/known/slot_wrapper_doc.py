# Known difference: the docstring of a slot wrapper is in py27's own words.
print int.__add__.__doc__
