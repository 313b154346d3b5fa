# Reading and writing through whatever stands for the standard streams.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import sys
class Lines(object):
    def __init__(self, *lines):
        self.readline = list(lines[::-1]).pop
stdin, sys.stdin = sys.stdin, Lines('a\n', u'b\n', 'c', ' \t1 + 1\n', '', u'', 1)
print 'soft',
t(raw_input, 'prompt')
t(raw_input), t(raw_input), t(input, 2), t(raw_input), t(raw_input), t(raw_input)
del sys.stdin
t(raw_input)
sys.stdin = stdin
out = sys.stdout
t(out.writelines, ['a', u'b', bytearray('c'), buffer('d\n')])
t(out.writelines, iter('a' * 1001 + '\n'))
t(out.writelines, ['a', 1])
t(out.writelines, 1)
t(out.write, u'\xe9'), t(out.write, bytearray('e\n')), t(out.flush), t(out.read), t(out.readline)
print out.mode, out.name, out.closed, out.newlines, out.softspace, out.errors
def without(name, f, *a):
    kept = getattr(sys, name)
    delattr(sys, name)
    try:
        f(*a)
    finally:
        setattr(sys, name, kept)
t(without, 'stdout', sys.displayhook, 1)
t(without, 'stdout', getattr(__builtins__, 'print'), 1)
t(without, 'displayhook', eval, compile('1', 's', 'single'))
t(sys.displayhook, None)
t(sys.setrecursionlimit, 0), t(sys.setcheckinterval, 100), t(sys.getcheckinterval)
t(sys.call_tracing, max, (1, 2))
sys.stderr = out
for offset in None, -1, 0, 1, 3, 6, 7, 99:
    sys.excepthook(SyntaxError, SyntaxError('m', ('f', 1, offset, ' \ta\nbc\n')), None)
sys.excepthook(SyntaxError, SyntaxError(None, (None, 1, 1, None)), None)
sys.excepthook(1, 2, None)
class Bad(Exception):
    def __repr__(self):
        raise KeyError
    __str__ = __repr__
sys.excepthook(Bad, Bad(), None)
# py27: each
