import sys

def tracer(frame, event, arg):
    print frame.f_code.co_name, frame.f_lineno, event, arg[0].__name__ if event == 'exception' else arg
    if event == 'line' and 'poked' in frame.f_locals:
        frame.f_locals['poked'] += 1
    return tracer

def numbers():
    yield 1
    yield 2

def work():
    poked = 0
    for n in numbers():
        try:
            [].index(n)
        except ValueError:
            continue
    while poked < 20: pass
    return poked

def failing(frame, event, arg):
    raise KeyError(event)

sys.settrace(tracer)
work()
sys.settrace(failing)
try:
    work()
except KeyError as error:
    print error, sys.gettrace()
