# The functions of thread that need no second thread, and a stack size that a new thread then gets.
import thread

for call, arguments in [(thread.start_new, (1, ())), (thread.start_new, (len, [])), (thread.start_new, (len, (), 1)),
                        (thread.exit, ()), (thread._count, ()), (thread.stack_size, (-1,)), (thread.stack_size, (1,)),
                        (thread.stack_size, (32767,)), (thread.stack_size, (32768,)), (thread.stack_size, (0,)),
                        (thread.stack_size, (1 << 21,))]:
    try:
        print call(*arguments)
    except BaseException as error:
        print repr(error)
done = thread.allocate_lock()
done.acquire()
thread.start_new(done.release, ())
print done.acquire(), thread.stack_size()
