# Known difference: only py27 has the module _internals.
try:
    import _internals
    print 'imported'
except ImportError:
    print 'missing'
