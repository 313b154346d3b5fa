import sys

def where():
    frame = sys._getframe(1)
    return frame.f_code.co_name, frame.f_lineno, frame.f_lasti

def sample(a, b=2):
    c = [a].count(where())
    print where(), sorted(sys._getframe().f_locals.items())
    for i in range(2):
        if a < b and where():
            print where()
    return sys._getframe()

frame = sample(1)
print frame.f_lasti, frame.f_lineno, frame.f_back is sys._getframe(), frame.f_trace, frame.f_restricted
print sorted(frame.f_locals), frame.f_builtins is sys._getframe().f_builtins
fresh = (x for x in 'a').gi_frame
print fresh.f_lasti, fresh.f_lineno, fresh.f_back
for name in 'f_back', 'f_lasti', 'f_lineno', 'f_locals':
    try:
        setattr(frame, name, 1)
    except (TypeError, ValueError, AttributeError) as error:
        print error
# py27: perturb=16 variant=8
