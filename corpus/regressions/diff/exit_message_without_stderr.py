import sys
sys.stderr = None
sys.exit('still shown')
