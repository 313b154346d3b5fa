# Known difference: every native module is built in, so its repr names no file.
import datetime
print 'built-in' in repr(datetime)
