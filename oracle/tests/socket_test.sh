#!/usr/bin/env bash
# Sockets against the reference. They stay on the loopback interface, and ask no name server.
# shellcheck source=oracle/tests/alike.sh
. "$(dirname "$0")/alike.sh"

cat >loopback.py <<'PYTHON'
import os, socket, tempfile, threading

def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error

def echo(server):
    connection = server.accept()[0]
    for data in iter(lambda: connection.recv(65536), ''):
        connection.sendall(data)

def converse(family, address, timeout):
    server = socket.socket(family)
    server.bind(address)
    server.listen(1)
    server.settimeout(0.001)
    attempt(server.accept)
    server.settimeout(timeout)
    thread = threading.Thread(target=echo, args=(server,))
    thread.start()
    client = socket.socket(family)
    client.settimeout(timeout)
    print client.connect(server.getsockname()), client.getpeername() == server.getsockname()
    sender = threading.Thread(target=client.sendall, args=('x' * 3000000 + '\n',))
    sender.start()
    print len(client.makefile().readline())
    sender.join()
    client.shutdown(socket.SHUT_WR)
    thread.join()

folder = tempfile.mkdtemp()
for timeout in None, 60:
    converse(socket.AF_INET, ('localhost', 0), timeout)
    converse(socket.AF_UNIX, folder + '/socket', timeout)
    os.remove(folder + '/socket')
os.rmdir(folder)

# A port that is bound, and so is no one else's, but does not listen.
deaf = socket.socket()
deaf.bind((u'127.0.0.1', 0))
for timeout in None, 60:
    for name in 'connect', 'connect_ex':
        client = socket.socket()
        client.settimeout(timeout)
        attempt(getattr(client, name), deaf.getsockname())
for value in 1, '\0\0\0\0', 'a':
    attempt(deaf.setsockopt, socket.SOL_SOCKET, socket.SO_REUSEADDR, value)
    print deaf.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
for address in None, (), ('127.0.0.1', -1), ('127.0.0.1', 65536), ('127.0.0.1', '1'), (None, 0), ('a\0', 0), deaf.getsockname():
    attempt(socket.socket().bind, address)
for address in None, ('::1',), ('::1', 0, 2 ** 20), ('<broadcast>', 0), ('a\0', 0):
    attempt(lambda: socket.socket(socket.AF_INET6).bind(address))
attempt(socket.socket, 12345)

first, second = [socket.socket(type=socket.SOCK_DGRAM) for _ in range(2)]
for end in first, second:
    end.bind(('127.0.0.1', 0))
print first.sendto('datagram', second.getsockname()), second.recvfrom(4) == ('data', first.getsockname())

NUMERIC = socket.NI_NUMERICHOST | socket.NI_NUMERICSERV
for args in (('127.0.0.1', 80), ('::1', '80', 0, socket.SOCK_STREAM), (None, 1L, socket.AF_INET, socket.SOCK_DGRAM),
             (u'localhost', None, socket.AF_INET, socket.SOCK_STREAM), ('name', 1, 0, 0, 0, socket.AI_NUMERICHOST), (1, 1),
             (None, u'80'), (None, None)):
    attempt(socket.getaddrinfo, *args)
for address in ('127.0.0.1', 80), ('::1', 80, 1, 0), ('127.0.0.1', 80, 0), ('::1', 80, 2 ** 20), ('::1',), []:
    attempt(socket.getnameinfo, address, NUMERIC)
for host in 'localhost', '127.0.0.1', '127.1', '', '<broadcast>':
    attempt(socket.gethostbyname, host)
attempt(socket.gethostbyname_ex, 'localhost')
attempt(socket.gethostbyaddr, '127.0.0.1')
print socket.gethostname() == os.uname()[1]
for args in ('http',), ('http', 'udp'), ('nothing',):
    attempt(socket.getservbyname, *args)
for args in (80,), (80, 'nothing'), (65536,):
    attempt(socket.getservbyport, *args)
for name in 'tcp', 'nothing':
    attempt(socket.getprotobyname, name)
PYTHON
alike "servers, clients, datagrams and lookups" '^3000001$' loopback.py

cat >constants.py <<'PYTHON'
import _socket
for name in sorted(vars(_socket)):
    if name.isupper() and name != 'CAPI':
        print name, getattr(_socket, name)
PYTHON
if is_specified_release; then
    alike "the constants" '^AF_INET 2$' constants.py
else
    # conda-forge builds with the headers of an old Linux, which have fewer, and a lower SOMAXCONN.
    "$REFERENCE" constants.py | grep -v ^SOMAXCONN >theirs
    run grep -vxFf <("$BUILD/py27-asan" constants.py) theirs
    check "the reference's constants" test "$status" = 1 -a -s theirs
fi

cat >web.py <<'PYTHON'
import BaseHTTPServer, threading, urllib2

class Handler(BaseHTTPServer.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write('you asked for ' + self.path)

    def log_message(self, *what):
        pass

server = BaseHTTPServer.HTTPServer(('127.0.0.1', 0), Handler)
threading.Thread(target=server.handle_request).start()
print urllib2.build_opener(urllib2.ProxyHandler({})).open('http://127.0.0.1:%d/page' % server.server_port).read()
PYTHON
alike "the library's HTTP client and server" '^you asked for /page$' web.py
