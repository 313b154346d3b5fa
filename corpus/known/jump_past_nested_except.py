# Known difference: a tracer cannot jump out of the finally clause of a try that has an except clause too, where CPython loses count of the blocks.
import sys
def function():
    try:
        pass
    except ValueError:
        pass
    finally:
        print 'finally'
    print 'after'
def tracer(frame, event, argument):
    if event == 'line' and frame.f_lineno == function.func_code.co_firstlineno + 6:
        try:
            frame.f_lineno += 1
        except ValueError as error:
            print error
    return tracer
sys.settrace(tracer)
function()
