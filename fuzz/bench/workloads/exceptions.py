# Raising, catching, finally and with.
import sys


class Refused(Exception):
    pass


class Guard(object):
    def __enter__(self):
        return self

    def __exit__(self, kind, value, traceback):
        return kind is Refused


def check(n):
    if n % 3 == 0:
        raise Refused(n)
    return n


def main():
    table, guard, total = {0: 1}, Guard(), 0
    for i in xrange(100000):
        try:
            total += check(i)
        except Refused as error:
            total -= error.args[0]
        finally:
            total += 1
        try:
            total += table[i & 1]
        except KeyError:
            total += 2
        with guard:
            total += check(i + 1)
    print total


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 18):
    main()
