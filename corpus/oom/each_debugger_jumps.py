import sys
def subject(log):
    log.append(1)
    for i in 1, 2:
        log.append(3)
    try:
        log.append(5)
    except KeyError:
        log.append(7)
    finally:
        log.append(9)
    log.append(10)
def jump(source, target):
    pending = [target]
    def tracer(frame, event, arg):
        first = frame.f_code.co_firstlineno
        if event == 'line' and frame.f_lineno - first == source and pending:
            frame.f_lineno = first + pending.pop()
        return tracer
    log = []
    sys.settrace(tracer)
    try:
        subject(log)
    except ValueError as error:
        log.append(str(error))
    sys.settrace(None)
    print source, target, log
for places in (1, 10), (10, 1), (3, 10), (3, 1), (1, 3), (5, 10), (1, 5), (5, 6), (1, -1), (1, 99):
    jump(*places)
# py27: each
