#!/usr/bin/env bash
# The native modules that touch the host, against the reference. Nothing here changes more than the process.
# shellcheck source=oracle/tests/alike.sh
. "$(dirname "$0")/alike.sh"

cat >each.py <<'PYTHON'
import fcntl, os, pwd, resource, select, signal, sys
for line in sys.stdin:
    try:
        exec compile(line, 'case', 'single')
    except Exception as error:
        print repr(error)
PYTHON

# each WHAT PATTERN: runs each line of standard input as if at the prompt.
each() {
    INPUT=$(cat) alike "$1" "$2" each.py
}

each "users and groups" 'less than minimum' <<'PYTHON'
os.getresuid(), os.getresgid(), os.getgroups(), pwd.getpwuid(os.getuid())
os.setreuid(-1, -1), os.setresgid(-1, -1, -1), os.seteuid(os.geteuid()), os.lchown('each.py', -1, -1)
os.setuid(2 ** 40)
os.setgid(-9)
os.chown('missing', -1, -1)
os.fchown(99, -1, 1.0)
os.setgroups(['a'])
pwd.getpwuid(2 ** 128)
PYTHON

each "configuration" 'unrecognized configuration name' <<'PYTHON'
os.sysconf('SC_PAGESIZE') == resource.getpagesize(), os.pathconf('.', 'PC_NAME_MAX'), os.confstr('CS_PATH')
os.sysconf_names['SC_CLK_TCK'], os.pathconf_names['PC_PIPE_BUF'], os.fpathconf(0, 'PC_PIPE_BUF')
os.confstr('x')
os.sysconf(-5)
os.putenv('a=b', 'c')
os.statvfs('.').f_namemax, os.major(os.makedev(300, 70000)), os.minor(os.makedev(300, 70000))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0)), resource.getrlimit(resource.RLIMIT_CORE)
resource.setrlimit(resource.RLIMIT_NOFILE, (5, 4))
resource.getrusage(9)
PYTHON

each "processes, sessions and signals" "'handled', 'after'" <<'PYTHON'
os.wait4(os.fork() or os._exit(3), 0)[1], len(os.getloadavg()), os.nice(0), os.ctermid()
(os.fork() or os._exit(4)) and type(os.wait3(0)[2])
os.wait3(0)
os.getpgid(0) == os.getpgrp(), os.getsid(0) == os.getsid(os.getppid())
os.ttyname(0)
seen = []; old = signal.signal(signal.SIGUSR1, lambda *args: seen.append('handled'))
os.kill(os.getpid(), signal.SIGUSR1); seen.append('after'); seen
PYTHON

each "waiting for descriptors" 'closed epoll' <<'PYTHON'
reader, writer = os.pipe(); watcher = select.epoll(); poller = select.poll()
watcher.register(reader, select.EPOLLIN | select.EPOLLET); watcher.register(writer); watcher.poll(0)
os.write(writer, 'a'); watcher.unregister(writer); watcher.poll(0), watcher.poll(0)
watcher.modify(reader, select.EPOLLIN); select.epoll.fromfd(os.dup(watcher.fileno())).poll(maxevents=1)
watcher.register(reader)
watcher.poll(0, 0)
watcher.close(); watcher.closed; watcher.poll()
poller.register(reader); poller.poll(), select.select([reader, writer], [writer], [], 0)
poller.register(reader, 1 << 16)
poller.poll(2 ** 31)
PYTHON
