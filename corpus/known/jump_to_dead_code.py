# Known difference: a tracer cannot jump to a line that no path reaches, since such code is not verified and may run off the end.
import sys
def function():
    raise KeyError
    return 'dead'
def tracer(frame, event, argument):
    if event == 'line':
        frame.f_lineno += 1
        return None
    return tracer
sys.settrace(tracer)
try:
    print function()
except ValueError as error:
    print error
