# Known difference: next() on a weak proxy raises TypeError if the referent is a native object but no iterator, where CPython calls a null pointer.
import _weakref
items = set()
next(_weakref.proxy(items))
# py27: perturb=5 variant=4
