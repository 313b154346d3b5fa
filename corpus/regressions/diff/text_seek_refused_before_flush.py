import _io


class Buffer(_io.BytesIO):
    def flush(self):
        print 'flush',


class Position(object):
    def __init__(self, is_negative):
        self.is_negative = is_negative

    def __lt__(self, other):
        print 'less than', repr(other),
        return self.is_negative

    def __eq__(self, other):
        print 'equal to', repr(other),
        return True

    __long__ = lambda self: 0L
    __repr__ = lambda self: 'Position'


class Text(_io.TextIOWrapper):
    tell = lambda self: position


for position in -1, None, -1.5, -2 ** 200, 2 ** 200, 'a', Position(False), Position(True):
    for arguments in (position,), (0, 1), (position, 2):
        text = Text(Buffer(), 'utf-8')
        text.write(u'a')
        try:
            print text.seek(*arguments),
        except Exception as error:
            print repr(error),
        print repr(text.buffer.getvalue())
        text.close()
