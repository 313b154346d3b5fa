# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if (not True) and (017 and bytearray(b'ab')):
        print repr([3, 1, 2] ^ (lambda (a, b), c=' a1_,Hello World X ': (c, b, a))([[-2147483648], (1e308j / 10)]))
    else:
        observe((frozenset('ab')).intersection())
        raise AttributeError, 18446744073709551615
    try:
        print repr(('\'\0').islower() % 65536)
        raise UnicodeEncodeError(b'ascii', u'ab', 1, 1, b'why')
    except Exception:
        temp3 = ('''b''' + r'\na')
        del temp3
        print 'temp3' in dir()
        observe(((float(0b101) - (2.2250738585072014e-308 + -0.0))).__mul__(0.0))
    observe((3j).__float__())
    observe(((~1073741824)).__floordiv__(-2147483648))
except Exception as error:
    print 'raised', repr(error)
try:
    for int4, any5 in enumerate({'a': 0, 'b': '', 1: ()}.iterkeys()):
        if int4 > 4: break
        print repr(any5)
        try:
            print 185
        except Exception as error:
            print 'raised', repr(error)
        else:
            def temp6(a):
                class Inner(object):
                    b = a
                    c = [a for _ in 'xy'], list(a for _ in 'x')
                    print 106
                    def get(self):
                        return a, self.b
                return Inner().get(), sorted(Inner.__dict__)
            print repr(temp6(any5))
        finally:
            dict7 = {}
            observe((memoryview(b'abcdef')).tobytes())
    observe((u'\xe9aaa').isalnum())
    ('\n' or -2147483648)
except Exception as error:
    print 'raised', repr(error)
