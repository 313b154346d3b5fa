import sys
def temp15(frame, event, argument):
    print
sys.setprofile(temp15)
reduce()
