print divmod(0xfffffff, int.__flags__)
print 7 / 2
