import imp
imp.find_module('name', '12')
