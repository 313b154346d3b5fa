# A parser given bad documents, bad arguments and handlers that fail or change it.
import pyexpat

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error



class File(object):
    def __init__(self, *chunks):
        self.chunks = list(chunks)

    def read(self, size):
        print 'read', size
        return self.chunks.pop(0)

def show(*args):
    print args

for document in ('', '<a>\n</b>', '<a b="1" b="2"/>', '<a/>x', '<a>&e;</a>', '<a>\xff</a>', '<p:a/>', u'<a>\xe9</a>',
                 u'<a/>'.encode('utf-16'), bytearray('<a/>')):
    parser = pyexpat.ParserCreate(None, ' ')
    attempt(parser.Parse, document, 1)
    print parser.ErrorCode, parser.ErrorLineNumber, parser.ErrorColumnNumber, parser.ErrorByteIndex
try:
    pyexpat.ParserCreate().Parse('\n <', 1)
except pyexpat.error as error:
    print type(error), sorted(vars(error).items()), pyexpat.ErrorString(error.code)

for chunks in ('<a>', '</a>', ''), ('<a', ''), ('',), (u'<a/>',), ():
    parser = pyexpat.ParserCreate()
    attempt(parser.ParseFile, File(*chunks))
    print parser.ErrorByteIndex
    attempt(parser.ParseFile, File(''))
    attempt(parser.UseForeignDTD)
attempt(parser.ParseFile, None)
for args in (1,), ('a\0',), (None, 'ab'), (None, None, []):
    attempt(pyexpat.ParserCreate, *args)

for name in 'StartElementHandler', 'CharacterDataHandler', 'NotStandaloneHandler', 'ExternalEntityRefHandler':
    for handler in lambda *args: 1 / 0, lambda *args: 0, 5:
        parser = pyexpat.ParserCreate()
        parser.buffer_text = name == 'CharacterDataHandler'
        parser.EndElementHandler = show
        setattr(parser, name, handler)
        attempt(parser.Parse, '<!DOCTYPE a SYSTEM "s" [<!ENTITY e SYSTEM "e">]><a>text&e;</a>', 1)
        print parser.ErrorCode, parser.EndElementHandler is None, parser.buffer_used
        attempt(parser.Parse, '')

# Expat is in the middle of a text that it converts in pieces.
def leave(text):
    print len(text)
    parser.CharacterDataHandler = None
parser = pyexpat.ParserCreate('iso-8859-1')
parser.CharacterDataHandler = leave
parser.DefaultHandler = lambda text: show(text[:9])
parser.Parse('<a>' + '\xe9' * 3000 + '<b/>more</a>', 1)

parser = pyexpat.ParserCreate(intern=None)
print dir(parser), parser.intern, hasattr(type(parser), 'Parse')
for name, value in [('buffer_size', size) for size in 0, 5L, 2 ** 31, 8192, 7] + [('intern', {}), ('other', 1)]:
    attempt(setattr, parser, name, value)
    print parser.buffer_text, parser.buffer_size
attempt(delattr, parser, 'buffer_text')
attempt(getattr, parser, '__class__')
for module in pyexpat.errors, pyexpat.model:
    print module.__name__, sorted(item for item in vars(module).items() if item[0].startswith('XML'))

# Last, since these need the library.
for encoding in 'utf-7', 'latin-1', 'cp1252', 'nothing':
    parser = pyexpat.ParserCreate()
    parser.CharacterDataHandler = show
    attempt(parser.Parse, '<?xml version="1.0" encoding="%s"?><a>\x80\x81</a>' % encoding, 1)
    print parser.ErrorCode
