# A jump takes only the low 32 bits of its line.
import sys
def counts():
    print 1
    print 2
def trace(frame, event, argument):
    if event == 'line' and frame.f_lineno == 4:
        frame.f_lineno += 1 - 2 ** 40
    return trace
sys.settrace(trace)
counts()
sys.settrace(None)
