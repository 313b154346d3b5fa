#!/usr/bin/env bash
# The native modules that need the host, against the reference. Nothing here changes more than the process.
# shellcheck source=oracle/tests/alike.sh
. "$(dirname "$0")/alike.sh"

cat >each.py <<'PYTHON'
import cPickle, os, pwd, resource, select, signal, sys
for line in sys.stdin:
    try:
        exec compile(line, 'case', 'single')
    except Exception as error:
        print repr(error)
PYTHON

# each WHAT PATTERN: runs each line of standard input as if at the prompt.
each() {
    INPUT=$(sed 's/\\/&&/g') alike "$1" "$2" each.py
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
os.execve('missing', ['a'], {'a=b': 'c'})
os.execve('missing', ['a'], {'a': 1})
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

each "cPickle writes the same bytes" 'wrong class' <<'PYTHON'
import collections, copy_reg, datetime, hashlib
def show(value): return [cPickle.dumps(value, protocol) for protocol in 0, 1, 2]
class Old: pass
class Args: __getinitargs__ = lambda self: (1, 'ab'); __getstate__ = lambda self: [2]
class New(list): pass
class Reduced(tuple): __reduce__ = lambda self: self[:]
show([None, True, -1, 256, 2 ** 16, 2 ** 31, 0L, 255L, -128L, -256L, 2 ** 64, 0.1, 1.0, 1e999, 1j, len, Old, Old])
show(['', 'a', 'a' * 300, u'', u'a\n\\\xe9\u1234\U00012345\r\0', (), (1,), (1, 2, 3, 4), [], {}, {1: []}])
cPickle.dumps([]), cPickle.dumps('a'.join('bc')), cPickle.dumps((Old(), [], {'ab'.upper(): ()}), 1)
show([Old(), Args(), New(), New([1]), New('ab'), {1}, collections.OrderedDict(a=1), datetime.date(2000, 1, 1)])
loop = ([],); loop[0].append(loop); show(loop)
big = [(range(n), dict.fromkeys(map(str, range(n))), New(range(n))) for n in 999, 1000, 1001, 2000]
[(hashlib.md5(text).hexdigest(), cPickle.loads(text) == big) for text in show(big)]
copy_reg.add_extension('__main__', 'Old', 70000); show(Old), cPickle.loads(show(Old)[2]) is Old
show(lambda: 0)
show(type(None))
show(Reduced([copy_reg.__newobj__, (New,)]))
PYTHON

each "cPickle reads bad pickles in the same way" 'stack underflow' <<'PYTHON'
def load(text): exec "try: print repr(cPickle.loads(text))\nexcept Exception as error: print repr(error)"
for text in r'|.|z|I1|Ix\n.|I01\n.|I010\n.|Lx\n.|Fx\n.|F1x\n.|F1e999\n.|Sa\n.|U\5a.|V\n.'.split('|'): load(text.decode('string_escape'))
for text in 't.', '0.', '(0N.', 'N(.', '2.', '(Nd.', 'NNa.', 'Na.', '}(Nu.', '(e.', 'NNR.', '(o.', 'N}b.': load(text)
for text in 'T\xff\xff\xff\xff.', 'g0\n.', 'h\1.', 'Pa\n.', 'N)\x81.', 'csys\nx\n.', '\x80\3N.', '\x82\5.': load(text)
whole = cPickle.dumps([{u'a': (1.5, 2 ** 70)}, ValueError('x'), 'text'], 2)
for size in range(len(whole) + 1): load(whole[:size])
PYTHON

is_specified_release || { skip "text streams" "a write changed what is read next, after 2.7.15"; exit; }
each "a text stream holds back what is written, until a chunk is full or another use needs it" "^wrote 'abcd'" <<'PYTHON'
import io
Loud = type('Loud', (io.BytesIO,), {'write': lambda self, data: sys.stdout.write('wrote %r\n' % data)})
text = io.TextIOWrapper(Loud('abcdef'), 'ascii'); text._CHUNK_SIZE = 3
for piece in u'a', u'bc', u'd', u'', u'efghi', u'j\n': text.write(piece)
for use in 'read(1)', 'readline(1)', 'read()', 'tell()', 'seek(0)', 'truncate()', 'close()': text.write(u'k'), eval('text.' + use)
text = io.TextIOWrapper(Loud(), 'ascii', line_buffering=True)
for piece in u'a', u'b\rc', u'd': text.write(piece)
text.__init__(io.BytesIO('\xff\xfea\0'), 'utf-16'); text.seek(0, 2); text.write(u'b'); text.detach().getvalue()
PYTHON
