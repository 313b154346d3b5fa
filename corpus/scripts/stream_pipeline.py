import sys


def coroutine(function):
    def start(*args):
        generator = function(*args)
        next(generator)
        return generator
    return start


@coroutine
def average(target):
    window = []
    try:
        while True:
            window = window[-2:] + [(yield)]
            target.send(sum(window) / float(len(window)))
    finally:
        print 'closing with', window


@coroutine
def printer(stream):
    while True:
        stream.write('average %g\n' % (yield))


pipeline = average(printer(sys.stdout))
for reading in 3, 8, 4, 10, 15:
    pipeline.send(reading)
pipeline.close()
