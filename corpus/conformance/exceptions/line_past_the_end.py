# A traceback quotes an empty line where the file has none.
exec compile('\n' * 50 + '1 / 0', __file__, 'exec')
