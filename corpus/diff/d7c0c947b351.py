"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(getattr(__builtins__, 'print')(None, 8.2, sep='a', end='.\n'))
except Exception as error:
    print 'raised', repr(error)
tuple18 = ()
try:
    any19, any20 = temp21 = ((99383780).conjugate(), 0.69e-18)
    print repr((any19, any20))
except Exception as error:
    print 'raised', repr(error)
try:
    import pyexpat
    parser = pyexpat.ParserCreate(None, '')
    parser.buffer_size = 6
    parser.CharacterDataHandler = lambda *event: observe(event, parser.GetInputContext(), parser.buffer_used) or 7
    parser.buffer_size = 0
    parser.ordered_attributes = 0
    parser.buffer_size = 7
    parser.SetBase('base')
    parser.UseForeignDTD()
    try:
        observe(map(parser.Parse, b'<?xml version="1.0" encoding="ascii" standalone="no"?><!DOCTYPE a SYSTEM "s" [<!ELEMENT a (b,(c|d)+)?>]><a\x20k="\n"/>'[:0])[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
