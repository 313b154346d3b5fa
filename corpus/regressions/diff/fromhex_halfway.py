print 0..fromhex('.8p-1074')
