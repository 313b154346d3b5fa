# The itertools that work on a stream of items.
from itertools import *


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


def some(iterator):
    return list(islice(iterator, 5))


odd = lambda n: n % 2
show('some(count(2 ** 63 - 2))', 'some(count(0.5, -1))', 'count(1L), count(True), count(1, 1.0), count(step=2)',
     'count("a")', 'count(3, 2).__reduce__()', 'some(cycle("ab")), some(cycle(""))', 'repeat(1, -1), repeat(1)',
     'some(chain("a", [], "bc"))', 'some(chain("a", 1))', 'some(chain.from_iterable(["ab", "c"]))',
     'some(compress("abc", [1, 0, 1, 1]))', 'some(ifilter(None, [0, 1])), some(ifilterfalse(odd, count()))',
     'some(takewhile(odd, [1, 2, 3])), some(dropwhile(odd, [1, 2, 3]))', 'some(imap(pow, count(), count()))',
     'some(imap(None, "ab"))', 'imap(abs)', 'some(starmap(max, ["ab", (1, 2)]))', 'some(izip("abc", count()))',
     'izip([], 1)', 'some(izip_longest("ab", "c", fillvalue=0))', 'izip_longest(fill=0)',
     'some(islice(count(), 2, None, 3))', 'islice([], -1)', 'islice([], -1, 1)', 'islice([], 0, 1, 0)',
     '[(k, list(g)) for k, g in groupby([1, 3, 2, 5], odd)]', '[list(g) for k, g in list(groupby("aabba"))]',
     'map(sum, tee(xrange(200), 3))', 'tee([], -1)', 'cycle(iterable=[])')
