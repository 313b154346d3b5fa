# Known difference: the slot wrapper __ipow__ passes None as the modulus, where CPython passes an uninitialised pointer.
import _weakref


class Base(object):
    def __pow__(self, exponent, *modulus):
        return exponent, len(modulus)


base = Base()
print _weakref.ProxyType.__ipow__(_weakref.proxy(base), 2)
