# What each kind of array accepts.
from array import array

for code in 'cubBhHiIlLfd':
    print code, array(code).itemsize
    for value in 'a', u'a', 1.5, -1, -1L, 200, -200, 2 ** 16, 2 ** 32, 2L ** 32, 2 ** 63, 2 ** 64:
        try:
            a = array(code, [value])
            print ' ', a, repr(a.tostring())
        except (TypeError, OverflowError) as error:
            print ' ', error
