# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _ast
    temp23 = compile('for a in "ab":\n if not a: continue\n while a: break\nprint >>None, a,', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp24 = [temp23]
    for node in temp24:
        for field in node._fields:
            item = getattr(node, field)
            temp24.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp24[116 % len(temp24)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    setattr(node, (node._fields or ['other'])[1 % 2 - 1], _ast.Load())
    temp25 = {'a': -3.20}
    exec compile(temp23, 'tree', 'exec') in temp25
    print repr(temp25.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError('bad')
    except Exception as error:
        print 'raised', repr(error)
    else:
        observe(map(None, frozenset(frozenset()), iter(list({0: 'x', 8: 'y'}))))
    finally:
        print repr(99698848)
    def yielder26():
        if False:
            yield 0.5
        observe(SystemError(''))
        yield ['a', 16193500000000000004751, (1,)]
        print repr(410)
    print repr(list(yielder26()))
    print repr((3, u'')[1:(2 ** 64):2][:0])
    import _json
    class Temp27(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 4, None, None
        parse_float, parse_int, parse_constant = [float, repr][6 % 2], [int, repr][8 % 2], repr
    Temp27 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp27: kind.__dict__[name]})())
    temp28 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, False)
    str29 = b''.join(temp28([[[0.49999999999999994, -0.0], -3.40], {'\t': 7.6e8, (2 ** 64): '\0'}], 0))
    print str29
    print repr(Temp27(str29, 0)), repr(Temp27(unicode(str29), 0))
    print repr(Temp27([str, unicode][9 % 2](str29[:-7]), 4))
except Exception as error:
    print 'raised', repr(error)
