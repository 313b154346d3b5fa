# The first warning makes the reference's worker differ, so a fresh process quotes the others' source.
import _warnings
_warnings.warn('outer', stacklevel=2)
_warnings.warn('one\n  two\nthree')
_warnings.warn('plain')
