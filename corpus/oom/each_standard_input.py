# Standard input is empty, and can be read in every way until it is closed.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import sys
f = sys.stdin
t(f.read), t(f.read, 1), t(f.read, 0), t(f.readline), t(f.readline, 2), t(f.readlines), t(f.readlines, 1)
t(f.readinto, bytearray(2)), t(f.next), t(list, f.xreadlines()), t(f.write, 'a'), t(f.writelines, ['a'])
t(f.read, sys.maxint), t(sys.stdout.readinto, bytearray(1)), t(sys.stdout.next), t(sys.stdout.readlines)
with f as same:
    print same is f
t(f.close), t(f.read), t(f.readline), t(f.readlines), t(f.next), t(f.readinto, bytearray(1)), t(f.write, 'a')
t(f.writelines, []), t(f.flush), t(f.__enter__), t(iter, f), t(getattr(__builtins__, 'print'), 1, file=f)
print f.closed
# py27: each
