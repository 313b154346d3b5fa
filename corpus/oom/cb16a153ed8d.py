# Known difference: a zipimporter whose __init__ has not run raises ValueError, where CPython follows a null pointer.
import zipimport
zipimport.zipimporter.__new__(zipimport.zipimporter).find_module('name')
# py27: each perturb=5 variant=4
