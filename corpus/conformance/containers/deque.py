# deque: both ends, a bound, and changes during iteration.
from _collections import deque


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


class Clearing(object):
    def __eq__(self, other):
        d.clear()


d = deque('abcde')
show('d.rotate(7), d', 'd.rotate(-1), d', 'd.extendleft(d), d', 'd.pop(), d.popleft()', 'd.remove("a"), d',
     'd.remove(0)', 'd.reverse(), d', 'd.__delitem__(-2), d[1], d', 'd[9]', 'd[:1]', 'd.count("b")',
     'deque(range(9), 3)', 'deque("a", 0)', 'deque([], -1)', 'deque("ab", 5).__reduce__()', 'd.__copy__() == d',
     'deque("ab") < deque("abc") < deque("b")', 'deque() == []', 'deque().pop()', 'list(reversed(d))',
     '[d.rotate() for _ in d]', '[d.rotate(0) for _ in d]', '[d.rotate(len(d)) for _ in d]',
     'd.count(Clearing())', 'd.append(d), d', 'd.remove(Clearing())', 'hash(d)')

for n in range(300):
    d.appendleft(n) if n % 3 else d.append(n)
print [d.pop() if n % 2 else d.popleft() for n in range(295)][::40], d
