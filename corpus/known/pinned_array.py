# Known difference: an array cannot be resized while native code uses its bytes, where CPython would go on with freed memory.
import array, struct
items = array.array('c', 'abcd')


class Resizing(object):
    def __index__(self):
        items.append('e')
        return 1


struct.pack_into('B', items, 0, Resizing())
print len(items)
