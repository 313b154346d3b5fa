def attempt(action, *args):
    try:
        print repr(action(*args))
    except BaseException as error:
        print type(error).__name__, error

def echo():
    value = None
    while value != 'stop':
        try:
            value = yield value
        except KeyError as error:
            value = error.args

def stubborn():
    try:
        yield
    finally:
        yield

def selfish():
    yield next(running)

g = echo()
for step in ((g.send, 1), (g.next,), (g.send, 2), (g.throw, KeyError, (3, 4)), (g.throw, KeyError(5)),
             (g.throw, KeyError(), 1), (g.throw, 'text'), (g.throw, KeyError, 1, 2), (g.throw,),
             (g.send, 'stop'), (g.next,), (g.throw, ValueError), (g.close,)):
    attempt(*step)
print g.gi_frame, g.gi_running, g.gi_code.co_name, g.__name__
attempt(echo().throw, KeyError, 'before the start')
g = stubborn()
next(g)
attempt(g.close)
attempt(g.close)
running = selfish()
attempt(running.next)
# py27: perturb=16 variant=6
