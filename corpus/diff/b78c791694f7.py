# Reading and writing files in memory.
import cStringIO


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)


out = cStringIO.StringIO()
print >>out, 'one', 1,
out.writelines(['\ntwo\n', u'three'])
out.seek(3, 2)
out.write(buffer('!'))
out.seek(4)
print [out.getvalue(), out.getvalue(True), out.readline(), out.read(2), out.tell()]
out.truncate()
out.reset()
print list(out)
show(out.truncate, -1)
show(out.writelines, [1])
out.close()
print out.closed
show(out.getvalue)

data = bytearray('a\nbb\nccc')
source = cStringIO.StringIO(data)
data[0] = 'A'
show(data.pop)
print source.readlines(3), source.readline(2), source.read(), hasattr(source, 'write')
source.close()
print data.pop()
show(cStringIO.StringIO, 5)
