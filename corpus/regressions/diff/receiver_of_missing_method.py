def unary5(any6):
    (0 for [] in '').__length_hint__()
import sys
def temp16(frame, event, argument):
    print event
    return temp16
sys.settrace(temp16)
unary5(0)
