import sys

events = []

def profiler(frame, event, arg):
    events.append((frame.f_code.co_name, event, arg.__name__ if event.startswith('c_') else arg))

def inner(items):
    items.append(len(items))
    list.append(items, int('1'))
    max(*items)
    return {}.pop(1)

def outer():
    try:
        inner([])
    except KeyError:
        yield 5

sys.setprofile(profiler)
list(outer())
sys.setprofile(None)
for event in events:
    print event
# py27: perturb=16 variant=9
