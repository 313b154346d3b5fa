# Known difference: str() of a Unicode error with a negative start shows a range, where CPython shows a byte from before the string.
print UnicodeDecodeError('ascii', 'abc', -1, 0, 'reason')
