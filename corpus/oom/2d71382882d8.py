# Known difference: complex() raises at once if its second argument's __float__ gives no float, where CPython returns and raises later.
class Text(object):
    def __float__(self):
        return 'no float'


try:
    number = complex(1, Text())
    for _ in ():
        pass
except TypeError:
    print 'number' in globals()
# py27: perturb=7 variant=2
