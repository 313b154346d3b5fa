# Operators on locals and constants, whose results may take the place of a number that nothing else refers to.
import sys
VALUES = [0, 3, -5, 256, 257, -6, 1000, sys.maxint, -sys.maxint - 1, 2.5, -0.0, float('nan'), 7L, True, 'a']
FORMS = ['r = a OP b', 'r = a OP 3', 'r = 300 OP b', 'r = [a][0] OP b', 'r = fresh(a) OP fresh(b)', 'r = a; r OP= b',
         'r = fresh(a); r = r OP b', 'r = fresh(b); r = a OP r', 'r = (fresh(a) OP b,)', 'r = (fresh(a) OP fresh(b),)']
def fresh(value):
    return value * 1 if type(value) in (int, float) else value
def digest(source, pairs):
    names = {'fresh': fresh}
    exec 'def f(a, b):\n    %s\n    return r' % source in names
    results = []
    for a, b in pairs:
        try:
            results.append(names['f'](a, b))
        except (TypeError, ValueError, ZeroDivisionError) as error:
            results.append(type(error).__name__)
    return '%04x' % (hash(repr(results)) & 0xffff)
PAIRS = zip(VALUES, VALUES[3:] + VALUES[:3]) + [(a, a) for a in VALUES[1:11:2]]
for operator in '+ - / // % >> & ^ |'.split():
    print operator, ' '.join(digest(form.replace('OP', operator), PAIRS) for form in FORMS)
for operator in '< <= == != > >='.split():
    print operator, ' '.join(digest('r = 1 if %s else 0' % form.replace('OP', operator), PAIRS)
                             for form in ['a OP b', 'a OP 3', 'fresh(a) OP b', 'fresh(a) OP fresh(b)'])
def kept(start, step):
    seen, total = [], start
    for i in xrange(254, 260):
        total = total + step
        if i & 1:
            seen += [i, total]
        alias = total
        total -= step * 2
    return seen, alias, total, start
for arguments in (1000, 1), (258, 1), (-3, 1), (0.5, 1), (1000, 0.5), (-sys.maxint + 2, 1):
    print kept(*arguments)
def shared():
    a = 1000
    a = a + 1
    a = a - 996
    return a is 5, sum([1000, 1, -996]) is 5, sum([sys.maxint - 1, 1, 1]), sum([0.5, 1.5, 2.5, 1])
print shared()
start = 1000.5
print sum([1.0, 2.0], start), start
def unbound(which):
    if which == 0:
        return a + 1
    if which == 1:
        return (1 +
                a)
    if which == 2:
        return len('') < a or 0
    if which == 3:
        return a[b]
    a = b = 0
for which in range(4):
    try:
        unbound(which)
    except UnboundLocalError as error:
        print error, sys.exc_info()[2].tb_next.tb_lineno
class Loud(object):
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print 'del', self.name, sys._getframe(1).f_lineno
def finalisers():
    a = Loud('replaced by a sum')
    a = 1 + len('')
    a = [Loud('first'), Loud('second')]
    a = a[0]
    for a in xrange(1000, 1001):
        print 'in the loop'
    a, b = Loud('a'), Loud('b')
    a, b = [1, 2]
    [Loud('old item')][0] = Loud('new item')
    if Loud('left') is None or Loud('left') is Loud('right'):
        pass
    print [Loud('picked'), Loud('dropped')][0].name
finalisers()
def start_tracing():
    def tracer(frame, event, arg):
        print event, frame.f_lineno, frame.f_locals.get('total')
        return tracer
    sys._getframe(1).f_trace = tracer
    sys.settrace(lambda *args: None)
def traced_midway():
    total = 1000
    for i in xrange(3):
        total = (total +
                 i)
        if i == 1:
            start_tracing()
    sys.settrace(None)
traced_midway()
# py27: each
