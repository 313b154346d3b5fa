# py27: fail=82
import sys
def tracer(frame, event, argument):
    if event == 'exception':
        raise ValueError
    return tracer
def function():
    return [[]] * 9
sys.settrace(tracer)
try:
    function()
except ValueError:
    print 'replaced'
