from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(divmod(9.3e5, -7.58))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int(u'42'))
    temp6 = 0.5
    temp6 **= -1
    print repr(temp6)
    observe(('ab'.decode('ascii', 'replace')).rfind(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp7():
        print 'first'
        try:
            1 / 0
        except Exception:
            print 'except'
        try:
            print 'try'
        finally:
            print 'finally'
        print 'last'
    def temp8(frame, event, argument, lines=[]):
        if frame.f_code is temp7.func_code:
            lines.append(event)
            if len(lines) == 2 + 3:
                frame.f_lineno += 2
            return temp8
    sys.settrace(temp8)
    try:
        temp7()
    finally:
        sys.settrace(None)
except Exception as error:
    print 'raised', repr(error)
