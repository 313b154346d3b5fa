# What the module thread accepts, and how it refuses.
import thread
import weakref


def show(source):
    try:
        result = repr(eval(source))
    except BaseException as error:
        result = '%s: %s' % (type(error).__name__, error)
    print source, '->', result


class Initialised(thread._local):
    def __init__(self, *args, **keywords):
        self.given = args, keywords


lock, local = thread.allocate_lock(), thread._local()
print sorted(name for name in dir(thread) if name[:2] != '__'), thread.error, thread.LockType
for line in '''\
lock.acquire(1, 2); lock.acquire('a'); lock.acquire(1.5); lock.acquire(waits=1); lock.acquire_lock(1, 2)
lock.release(); lock.release(1); lock.locked(1); lock.acquire(0); lock.acquire(0); lock.locked_lock()
lock.__exit__(); lock.__exit__(1, 2, 3); lock.__enter__(0); weakref.ref(lock)() is lock; thread.LockType()
thread.start_new_thread(); thread.start_new(1); thread.start_new(1, 2); thread.start_new(len, [])
thread.start_new(len, (), None); thread.start_new(1, 2, 3, 4); thread.allocate(1); thread.exit(); thread.exit(1)
thread._count(); thread.stack_size(-1); thread.stack_size(32767); thread.stack_size(32768); thread.stack_size()
thread.stack_size('a'); thread._local(1); thread._local(a=1); local.a; delattr(local, 'a'); vars(local)
setattr(local, '__dict__', {}); delattr(Initialised(), '__dict__'); vars(Initialised(1, a=2))
object.__setattr__(local, 'a', 1); weakref.ref(local)() is local'''.splitlines():
    for source in line.split('; '):
        show(source)
