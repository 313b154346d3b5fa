# At exit the interpreter waits for threads, but not for daemons, whatever those are doing.
import os
import sys
import threading
import time


def spin():
    while True:
        pass


def late():
    time.sleep(0.05)
    print 'the last thread ends'


def farewell():
    print 'exitfunc'


held = threading.Lock()
held.acquire()
reading, writing = os.pipe()
for function, args in (spin, ()), (held.acquire, ()), (time.sleep, (1000,)), (os.fdopen(reading).readline, ()):
    daemon = threading.Thread(target=function, args=args)
    daemon.daemon = True
    daemon.start()
sys.exitfunc = farewell
print 'the main thread ends'
threading.Thread(target=late).start()
