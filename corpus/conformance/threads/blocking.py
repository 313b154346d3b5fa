# Other threads run during a blocking call.
import io
import os
import Queue
import select
import signal
import threading
import time


def woken(wait, wake):
    results = Queue.Queue()
    waiter = threading.Thread(target=lambda: results.put(wait()))
    waiter.start()
    time.sleep(0.01)
    wake()
    waiter.join()
    return results.get()


def on_pipe(opened, wait):
    reading, writing = os.pipe()
    source = opened(reading)
    return woken(lambda: wait(source), lambda: os.write(writing, 'line\n'))


def poll(descriptor):
    poller = select.poll()
    poller.register(descriptor)
    return len(poller.poll())


print [on_pipe(int, lambda source: os.read(source, 9)), on_pipe(os.fdopen, file.readline),
       on_pipe(os.fdopen, lambda source: source.read(5)), on_pipe(io.open, lambda source: source.readline()),
       on_pipe(int, lambda source: len(select.select([source], [], [])[0])), on_pipe(int, poll)]

for opened in os.fdopen, io.open:
    reading, writing = os.pipe()
    with opened(writing, 'wb') as sink:
        print woken(lambda: len(os.fdopen(reading).read(1 << 20)), lambda: (sink.write('x' * (1 << 20)), sink.flush()))


def handle():
    try:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    except ValueError as error:
        return error


def fork():
    child = os.fork()
    if not child:
        os._exit(threading.active_count() + 10)
    return os.waitpid(child, 0)[1] >> 8


print woken(handle, int), woken(fork, int)
