# Socket pairs, which a sandbox allows, and the forms of addresses.
import _socket, array, weakref

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error


near, far = _socket.socketpair()
print near.family, near.type, near.proto, near.timeout, near.gettimeout(), weakref.ref(near)() is near
print repr((near.getsockname(), near.getpeername())), near.getsockopt(_socket.SOL_SOCKET, _socket.SO_TYPE)
for data in 'one', u'two', bytearray('three'), memoryview('four'), u'\xe9', 5:
    attempt(near.send, data)
attempt(near.sendall, 'five six seven\nrest')
for args in (0,), (-1,), (3, _socket.MSG_PEEK), (3,):
    attempt(far.recv, *args)
attempt(far.recvfrom, 3)
attempt(far.recvfrom, -1)
room = bytearray(4)
for method in far.recv_into, far.recvfrom_into:
    for args in (room,), (room, 1), (room, 5), (room, -1), (array.array('c', 'ab'),), ('text',):
        attempt(method, *args)
print room, repr(far.makefile('rb', 0).readline()), far.dup().recv(9)

for seconds in 0, 0.001, -1, 'a':
    attempt(far.settimeout, seconds)
    attempt(far.recv, 1)
    print far.gettimeout()
far.setblocking(1)
near.shutdown(_socket.SHUT_WR)
print repr(far.recv(1)), far.gettimeout()
for args in (), ('a',), ('a', 'b', 'c'), (1, 'path'), ('a', None), ('a', 'p' * 108), ('a', 0, 1, 2):
    attempt(far.sendto, *args)
for size in 4, -1, 1025:
    attempt(far.getsockopt, _socket.SOL_SOCKET, _socket.SO_TYPE, size)
for args in (1, 2), (1, 2, None), ('a', 2, 3):
    attempt(far.setsockopt, *args)
attempt(far.shutdown, 2 ** 32)
far.close()
far.close()
print far, _socket.socket.__new__(_socket.socket)
for method, args in (far.recv, [0]), (far.send, ['a']), (far.dup, []), (far.makefile, []), (far.getsockname, []):
    attempt(method, *args)

attempt(_socket.setdefaulttimeout, -1)
_socket.setdefaulttimeout(2)
print _socket.getdefaulttimeout(), _socket.socketpair()[0].gettimeout(), _socket.fromfd(near.fileno(), 7, 8).family
_socket.setdefaulttimeout(None)

for swap in _socket.htons, _socket.ntohs, _socket.htonl, _socket.ntohl:
    for number in 1, 0x12345, 2 ** 32 + 1, 2L ** 32, 255L, -1, -1L, 1.0:
        attempt(swap, number)
for text in '127.0.0.1', '127.1', '::1', '', 'a\0':
    attempt(_socket.inet_aton, text)
    for family in _socket.AF_INET, _socket.AF_INET6, _socket.AF_UNIX:
        attempt(_socket.inet_pton, family, text)
for packed in '\x7f\0\0\1', '\0' * 15 + '\1', '':
    attempt(_socket.inet_ntoa, packed)
    for family in _socket.AF_INET, _socket.AF_INET6, _socket.AF_UNIX:
        attempt(_socket.inet_ntop, family, packed)
for error in _socket.error, _socket.herror, _socket.gaierror, _socket.timeout:
    print error, error.__bases__
