# What each handler of a parser is given.
import pyexpat

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error



DOCUMENT = '''<?xml version="1.0" encoding="iso-8859-1" standalone="no"?>
<!DOCTYPE a PUBLIC "public" "system" [<!ELEMENT a ((b|c)*,d?)><!ELEMENT b (#PCDATA)><!ATTLIST a k (x|y) "x" r ID #REQUIRED>
<!NOTATION n SYSTEM "viewer"><!ENTITY u SYSTEM "file" NDATA n><!ENTITY e "\xe9<b/>"><!ENTITY out SYSTEM "out">]>
<?target data?><!--note--><a r="1" xmlns:p="urn:p">text&e;&#65;<p:b p:c="2"/><![CDATA[<>]]>&skipped;</a>'''
HANDLERS = pyexpat.ParserCreate().__members__[:22]

def recording(names, **options):
    parser = pyexpat.ParserCreate(namespace_separator=options.pop('separator', None))
    for name in sorted(options):
        setattr(parser, name, options[name])
    for name in names:
        setattr(parser, name, tagged(name, parser))
    return parser

def tagged(name, parser):
    def record(*args):
        print name, args, parser.CurrentLineNumber, parser.CurrentColumnNumber, parser.CurrentByteIndex
        return 1
    return record

for names, options in [(HANDLERS, {}), (HANDLERS[:4], {'separator': '!', 'returns_unicode': 0, 'buffer_text': 1}),
                       (HANDLERS[:1] + HANDLERS[6:8], {'separator': ' ', 'namespace_prefixes': 1, 'ordered_attributes': 1}),
                       (['StartElementHandler', 'EntityDeclHandler'], {'specified_attributes': 1}),
                       (['CharacterDataHandler'], {'buffer_size': 5})]:
    parser = recording(names, **options)
    attempt(parser.Parse, DOCUMENT, 1)
    print sorted(parser.intern.items())

print 'the separator in a namespace'
recording(HANDLERS[:2], separator='}', namespace_prefixes=1).Parse('<p:a xmlns:p="${x}" p:b="1"/>')

print 'default'
for name in 'DefaultHandler', 'DefaultHandlerExpand':
    recording([name]).Parse('<!DOCTYPE a [<!ENTITY e "v">]><a>&e;</a>')

print 'a byte at a time'
parser = recording(HANDLERS[:4])
for byte in '<long-name a="1">xy</long-name>':
    print parser.Parse(byte),

print 'external entities'
def include(context, base, system_id, public_id):
    print repr((context, base, system_id, parser.GetInputContext()))
    return parser.ExternalEntityParserCreate(context).Parse('<b>in</b>' if context else '<!ENTITY e "dtd">', 1)
parser = recording(HANDLERS[:4], buffer_text=1)
parser.SetBase('base')
parser.ExternalEntityRefHandler = include
print parser.SetParamEntityParsing(2), parser.GetBase(), parser.GetInputContext()
parser.Parse('<!DOCTYPE a SYSTEM "dtd" [<!ENTITY out SYSTEM "out">]><a>&out;&e;</a>', 1)
