# Each way to give a class, a value and a traceback, to raise and to throw.
import sys
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
class Old:
    def __init__(self, *arguments): self.args = arguments
class Child(KeyError): pass
def make_traceback():
    try:
        1 / 0
    except ZeroDivisionError:
        return sys.exc_info()[2]
def caught(function, *arguments):
    try:
        function(*arguments)
    except:
        kind, value, trace = sys.exc_info()
        lines = []
        while trace:
            lines.append(trace.tb_lineno)
            trace = trace.tb_next
        return kind.__name__, value.args, lines
def raises(kind, value, trace):
    raise kind, value, trace
def generator():
    yield
def throws(steps, *arguments):
    running = generator()
    for step in range(steps):
        next(running, None)
    running.throw(*arguments)
for kind in KeyError, KeyError(1), Old, Old(1), (KeyError, 1), int, 'text':
    for value in None, 1, (1, 2), Child(3):
        for make_trace in lambda: None, make_traceback, int:
            print caught(raises, kind, value, make_trace()), [caught(throws, steps, kind, value, make_trace()) for steps in 0, 1, 2]
