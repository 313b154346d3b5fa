# The default codec is looked up in Python code too.
import sys
sys.setprofile(lambda frame, event, argument: sys.stdout.write(event + ' '))
''.decode(), u''.encode()
