# The methods and slices of array.
from array import array


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


a = array('h', range(8))
show('a[::-3], a[2:4], a[-1]', 'a.__delitem__(slice(1, None, 3)), a', 'a.__setitem__(slice(None, None, -1), a), a',
     'a.__setslice__(1, 2, a), a', 'a.__setitem__(slice(0, 4, 2), a)', 'a.__setslice__(0, 1, [1])', 'a[99]',
     'a.pop(), a.pop(0), a.index(5), a.count(0), a.remove(3), a', 'a.insert(-1, 9), a.reverse(), a',
     'a.byteswap(), a[:2] * 2 + a[:1]', 'a + array("b")', 'a.extend(array("b"))', 'a.fromlist([1, "x"])', 'len(a)',
     'a.fromstring("abc")', 'a.fromstring(a)', 'a.fromstring(bytearray(2))', 'a.__imul__(0)', 'a.tounicode()',
     'array("u", u"ab").tounicode()', 'array("c", "ab").__reduce__()', 'array("b", [1]) == array("d", [1])',
     'array("b", [1]) < array("b", [1, 0])', 'str(buffer(array("h", [1])))', 'array("x")', 'array(1)', 'hash(a)')
