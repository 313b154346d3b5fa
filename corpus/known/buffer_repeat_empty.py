# Known difference: repeating an empty buffer gives an empty string, where CPython divides by zero and crashes.
print repr(buffer('') * 2)
