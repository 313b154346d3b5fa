"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import math
int1 = -1
import _io
BytesIO2, StringIO3 = _io.BytesIO(b'Eggs'), _io.StringIO(u'\xa0')
class Class4:
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __enter__(self):
        raise UnicodeEncodeError(9L)
        return [3, 1, 2][1]
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 102
        return False
manager5 = Class4()
import _sre
int6 = 405
try:
    print repr(cmp(manager5, u'\U0001f600'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.atan(9.8))
    print 0.5
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=int1: getattr(type(value), name).__get__(value)})().__mod__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesIO2.close(), BytesIO2)
    print repr([set('abc'), 5.0e6, (-4 + 7.5j)])
    print repr((256,))
    for int7 in range(3):
        print repr(pow(15369400000000000002870, -1))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder8():
        print repr(int1)
        yield u'\U0001d7d8'
        print repr((yield (9007199254740993 << 8)))
    print repr(list(yielder8()))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise RuntimeError('b'[:])
    except Exception as error:
        print 'raised', repr(error)
    else:
        str9 = ' ab,spam \' '
    finally:
        try:
            observe(all(sorted('spam')))
        except (TypeError, TypeError) as error:
            print 'raised', repr(error)
        else:
            print ({1, 2, 3} == ({1, 2, 3}).copy())
        finally:
            print 166
except Exception as error:
    print 'raised', repr(error)
try:
    print ('<%r>' % (8,))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter([(), manager5, False])).__getattribute__('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesIO2.writelines(['a', 'b']), BytesIO2)
    observe((dict([(1, 2)]).copy()).has_key(manager5))
    print repr(manager5 == [int1, (0.5 - float('-inf')), ([] and 0xffffffffL)])
    print repr(r'\n12')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.isinf(98314985))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-7061)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int1.conjugate(), int1)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
