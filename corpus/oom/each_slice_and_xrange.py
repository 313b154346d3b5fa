# slice and xrange, at the edges of a C long too.
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
top = 2 ** 63 - 1
show('slice(1)', 'slice()', 'slice(stop=1)', 'slice(1, 2) < slice(1, 3)', 'hash(slice(1))', 'slice([]).__reduce__()',
     'slice(None, None, -1).indices(5)', 'slice(-top * 2, top * 2, -top * 2).indices(top)',
     '[slice(a, a, s).indices(-3) for a in (0, -1, 2) for s in (1, -1)]', 'slice(1).indices(top + 1)',
     'slice(1).indices(1.0)', 'slice(1.0).indices(1)', 'xrange()', 'xrange(1.0)', 'xrange("a")', 'xrange(top + 1)',
     'xrange(1, 2, 0)', 'xrange(-top, top)', 'xrange(0, 10, 3)', 'xrange(5, 1)', 'xrange(0, top, top - 1)',
     'list(reversed(xrange(top, -top - 1, -top - 1)))', 'xrange(10)[-1]', 'xrange(1)[1]', 'xrange(3)[1:]',
     'xrange(3) * 2', '2.0 in xrange(3)', 'xrange(1, 9, 2).__reduce__()', 'iter(xrange(4)).__length_hint__()',
     'xrange(stop=1)', 'type(iter(xrange(1)))()')
# py27: each
