# Which operands of a failing op die before a tracer hears of the exception.
import sys

class New(object):
    def __del__(self): events.append('dies')
    def method(self): pass
class Old:
    def __del__(self): events.append('dies')
    def method(self): pass

def tracer(frame, event, argument):
    if frame.f_code.co_name != 'case':
        return None
    if event == 'exception':
        events.append(event)
    return tracer

for statement in '''T().absent() ; T().absent(T()) ; T().absent ; T().method(T()) ; T().method(1 / 0) ; T().method(key=T()) ; T().method(*T())
T()() ; len(T()) ; len(T(), **T()) ; T()[T()] ; T()[1:] ; T()[0] = T() ; del T()[T()] ; del T().absent ; [T()][1] ; {}[T()] ; [][T()] = T()
T() + T() ; -T() ; T() * 2 + 1 ; 1 in T() ; a, b = T() ; a, b = [T()] ; a = T(); a += T() ; {[]: T()} ; {T(), []} ; (T(), absent) ; '%d' % T()
[a for a in T()] ; print >>T(), T() ; exec T() ; raise T ; raise [T()] ; with T(): pass ; (1).real = T() ; [].append(T(), 2)'''.replace('\n', ' ; ').split(' ; '):
    for T in New, Old:
        exec 'def case():\n ' + statement
        events = []
        sys.settrace(tracer)
        try:
            case()
        except:
            sys.settrace(None)
            events.append('caught')
        print statement, events
        sys.exc_clear()
