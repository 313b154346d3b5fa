# The edges of a for loop that enters a generator directly, and of dropping one that is suspended.
import sys


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print 'del', self.name,

    def __iter__(self):
        return self

    def next(self):
        return 1


def drain(generator):
    try:
        for item in generator:
            print item, generator.gi_running, generator.gi_frame.f_back, sys.exc_info()[0],
    except Exception as error:
        print repr(error), sys.exc_info()[2].tb_next.tb_frame.f_code.co_name,
    print generator.gi_frame


def receives():
    yield 0
    print (yield 1),
    yield sys._getframe(1).f_code.co_name


def raises(error):
    yield 0
    yield 1
    raise error


def handles():
    yield 0
    try:
        raise KeyError
    except KeyError:
        yield 1
        yield sys.exc_info()[0]


def reenters():
    yield 0
    yield itself.gi_running
    for item in itself:
        pass


def returns():
    local = Noisy('local')
    yield 0
    for item in Noisy('iterator'):
        yield item
        return


def starts_tracing():
    yield 0
    sys._getframe(1).f_trace = trace
    sys.settrace(trace)
    yield 1
    yield 2
    sys.settrace(None)


def trace(frame, event, arg):
    print '<%s %d>' % (event, frame.f_lineno - frame.f_code.co_firstlineno),
    return trace


itself = reenters()
for generator in receives(), raises(KeyError), raises(StopIteration), handles(), itself, returns(), starts_tracing():
    drain(generator)


def nested(depth):
    yield depth
    for item in nested(depth + 1):
        yield item


try:
    for item in nested(0):
        pass
except RuntimeError:
    print item > 900


def suspended():
    first, second = Noisy('first'), Noisy('second')
    for item in Noisy('outer'):
        for item in Noisy('inner'):
            yield [Noisy('pending'), (yield)]


for steps in range(3):
    generator = suspended()
    for _ in range(steps):
        next(generator)
    del generator
    print
generator = suspended()
next(generator)
frame = generator.gi_frame
del generator
print sorted(frame.f_locals),
del frame
print
# py27: each perturb=5 variant=3
