import sys
sys.stderr = None
sys.excepthook(ValueError, ValueError('bad'), None)
sys.stderr = sys.__stderr__
print 'done'
