# Which worker takes a number, how their lines mix, and how many updates are lost, all depend on the schedule.
import Queue
import threading

numbers, takers, total = Queue.Queue(), [], 0


def work():
    global total
    while True:
        number = numbers.get()
        takers.append(threading.current_thread().name)
        print 'took', number
        for _ in xrange(20000):
            total += 1
        numbers.task_done()


print 'start'
for _ in range(3):
    worker = threading.Thread(target=work)
    worker.daemon = True
    worker.start()
map(numbers.put, range(12))
numbers.join()
print takers, total
print 'end'
