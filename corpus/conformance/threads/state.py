# Each thread has its own exception, trace function, depth, repr() in progress and thread._local values.
import sys
import thread

ping, pong = thread.allocate_lock(), thread.allocate_lock()
ping.acquire()
pong.acquire()


def meanwhile(function):
    def run():
        try:
            function()
        finally:
            pong.release()
    thread.start_new_thread(run, ())
    pong.acquire()


def depth():
    try:
        return depth() + 1
    except RuntimeError:
        return 0


def report():
    print sys.exc_info()[0], sys.gettrace(), sys.getprofile(), sys._getframe().f_back.f_back, depth() > 900


def nest(levels):
    return nest(levels - 1) if levels else meanwhile(report)


try:
    raise KeyError
except KeyError:
    sys.settrace(lambda *event: None)
    nest(500)
    sys.settrace(None)
    print sys.exc_info()[0]


class Shown(object):
    def __repr__(self):
        if not seen:
            seen.append(None)
            meanwhile(lambda: seen.append(repr(items)))
        return 'shown'


seen, items = [], [Shown()]
print repr(items), seen


class Farewell(object):
    def __del__(self):
        print 'dropped in the main thread:', thread.get_ident() == main
        ping.release()


class Counted(thread._local):
    made = []

    def __init__(self, start):
        self.made.append(start)
        if len(self.made) == 2:
            raise ValueError('the second time')
        self.count = start


def use():
    try:
        counted.count
    except ValueError as error:
        print error
    counted.count += 1
    counted.farewell = Farewell()
    print sorted(vars(counted)), counted.count


main, counted = thread.get_ident(), Counted(5)
meanwhile(use)
ping.acquire()
print vars(counted), Counted.made
