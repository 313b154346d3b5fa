import sys
sys.excepthook(0, 0, 0)
