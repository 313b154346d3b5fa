# Known difference: float.fromhex() rounds half of the least float to even, where CPython takes the point for an odd digit and rounds up.
print float.fromhex('0x.8p-1074')
