import sys


def numbers():
    try:
        for n in xrange(300, 305):
            yield {n: str(n)}
    finally:
        print 'closed'


for attempt in range(3):
    try:
        print sorted(numbers(), key=repr), set('abc') | {1, 2}, 1 / attempt
    except (MemoryError, ZeroDivisionError):
        print sys.exc_info()[0]
