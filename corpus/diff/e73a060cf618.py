def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print ({1: [[temp9 for temp9 in range(2)] for any10 in iter('') if True and False if temp9], 127: 2.5} != 8j)
except Exception as error:
    print 'raised', repr(error)
try:
    [any11, (any12, any13)] = (([] + [3, 1, 2]) in iter((1, 2))), 'ab'
    any11, any12, any13 = any13, any11, -9.97
    any11, any12 = any12, any11
    print repr((any11, any12, any13))
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(3):
        raise ValueError('bad')
    print repr(cmp(7.7, '12\x20'))
    observe(({0, -7485}).__lt__(set('{:{}.{}}'.format(2.2250738585072014e-308, 4, 7))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=BaseException(u'\u0130'): getattr(type(value), name).__get__(value)})().__getslice__(1, False))
    print divmod((65535 ^ 4), -3)
    observe(next((any15 for any15 in ((int16, {0: 'x', 8: 'y'}) for int16 in [1, 2, 3] if True))))
    import _ast
    temp17 = compile('class C(object):\n global g\n x = 1 if 2 else u"a"\na = C.x; a *= 2; assert a, 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp18 = [temp17]
    for node in temp18:
        for field in node._fields:
            item = getattr(node, field)
            temp18.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp18[125 % len(temp18)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    setattr(node, (node._fields or ['other'])[-1 % 2 - 1], _ast.Load())
    temp19 = {'a': 'spamab'}
    exec compile(temp17, 'tree', 'exec') in temp19
    print repr(temp19.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).iteritems())
    print repr(((256 ^ 2) | len({})))
    def nullary20():
        observe(AssertionError())
        observe((type('Class', (object,), {'a': ((1, 2) + ('ab',))})).__ne__(type('Class', (), {})))
        import _io
        class Raw(_io._RawIOBase):
            data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 5 + b'\x80'), 0, 0
            readable = writable = lambda self: True
            seekable = lambda self: False
            def call(self, *what):
                print what,
                self.calls += 1
                return self.calls == 4 + 5
            def readinto(self, target):
                if self.call('readinto', len(target)): raise TypeError
                part = self.data[self.at:self.at + min(len(target), 1)]
                target[:len(part)] = bytes(part)
                self.at += len(part)
                return len(part)
            def write(self, source):
                if self.call('write', len(source)): return 'a'
                part = source.tobytes()[:1]
                self.data[self.at:self.at + len(part)] = part
                self.at += len(part)
                return len(part)
            def seek(self, offset, whence=0):
                self.at = max(offset + (0, self.at, len(self.data))[whence], 0)
                return self.at
            def truncate(self, size=None):
                del self.data[self.at if size is None else size:]
                return len(self.data)
        def attempt(name, *arguments):
            try:
                observe(getattr(stream, name)(*arguments))
            except Exception as error:
                print 'raised', repr(error)
        stream = _io.BufferedRWPair(Raw(), Raw(), 8)
        attempt('write', b'ab' * True)
        attempt('read1', 0)
        attempt('__enter__')
        attempt('seek', -1, 0)
        attempt('write', b'' * 2)
        attempt('close')
        print repr(Raw.data)
        return -9223372036854775807
    print repr(nullary20())
    observe((SyntaxError(5)).__str__())
except Exception as error:
    print 'raised', repr(error)
