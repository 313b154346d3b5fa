import glob
import os
import re
import shutil
import tempfile

folder = tempfile.mkdtemp()
start = os.getcwd()
os.chdir(folder)
for name in 'IMG_20130704_1.JPG', 'IMG_20130704_2.JPG', 'IMG_20131225_1.JPG', 'notes.txt':
    open(name, 'w').close()

for name in sorted(glob.glob('*.JPG')):
    target = re.sub(r'IMG_(\d{4})(\d\d)(\d\d)_(\d+)\.JPG', r'\1-\2/\3-\4.jpg', name)
    try:
        os.mkdir(os.path.dirname(target))
    except OSError as error:
        print 'note:', error
    shutil.move(name, target)
    print name, '->', target

shutil.copyfile('notes.txt', '2013-12/notes.txt')
print sorted(glob.glob('*/*'))
os.chdir(start)
shutil.rmtree(folder)
