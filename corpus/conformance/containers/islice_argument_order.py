# islice() converts its start before its stop, and a bad stop is the first error.
import itertools


class Number(object):
    def __init__(self, name, value):
        self.name, self.value = name, value

    def __int__(self):
        print self.name,
        return self.value + 0


for start in 1, None, -1, -2:
    for stop in 1, None, -1, -2:
        try:
            print list(itertools.islice('ab', Number('start', start), Number('stop', stop), Number('step', 1)))
        except ValueError as error:
            print error
