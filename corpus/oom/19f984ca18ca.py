# Known difference: an array cannot be resized while native code uses its bytes, where CPython would go on with freed memory.
import _struct, array
items = array.array('c', 'abcd')


class Resizing(object):
    def __index__(self):
        items.append('e')
        return 1


_struct.pack_into('B', items, 0, Resizing())
print len(items)
# py27: perturb=7 variant=4
