import _csv
reader1 = _csv.reader(['a,"b""\n', 'c",^,d\r\n'], escapechar='^')
writer2 = _csv.writer(type('Echo', (), {'write': repr})(), quoting=2)
print map(writer2.writerow, reader1), reader1.line_num
# py27: perturb=16 variant=9
