"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1, str2 = 256, '\r\n'
class Class4:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __eq__(self, other):
        print 'in', 174
        return False
    def __lt__(self, other):
        return True
    pass
keyed_thing5, keyed_thing6 = Class4(), Class4()
try:
    print repr({0: 'x', 8: 'y'})
    print repr(keyed_thing5)
    print ((keyed_thing5 not in {0: 'x', 8: 'y'}) - (2.2250738585072014e-308 < {0: 'x', 8: 'y'}) > 0)
    def nullary17():
        observe(float('+814'))
        observe((staticmethod(len)).__init__(iter(xrange(9223372036854775805, 9223372036854775807))))
        observe(bin(11))
        def yielder18():
            print repr(int1)
            yield 3
            for int19, any20 in zip(range(3), (0xffffffffL, '\n')):
                print repr(any20)
                continue
            else:
                return
                return
        print repr(list(yielder18()))
        return str2
    print repr(nullary17())
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary21():
        observe(int1.__oct__(), int1)
        import _csv
        reader22 = _csv.reader(['"a,","",";\n"\n', b'5.3', b'""^",7.6\r\n'], strict=0)
        observe(_csv.writer(type('Echo', (), {'write': repr})(), reader22.dialect).writerow([b'6.9', 1, b'9,']))
        observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader22.dialect).writerow, reader22), reader22.line_num)
        return u'X'.encode('utf-16-be', 'ignore')
    print repr(nullary21())
except Exception as error:
    print 'raised', repr(error)
