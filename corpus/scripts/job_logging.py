import logging
import sys


class NoPasswords(logging.Filter):
    def filter(self, record):
        return 'password' not in record.getMessage()


logging.basicConfig(stream=sys.stdout, level=logging.INFO,
                    format='%(levelname)-8s %(name)s:%(funcName)s: %(message)s')
log = logging.getLogger('jobs')
log.addFilter(NoPasswords())


def run(name, size):
    log.debug('about to run %s', name)
    log.info('running %s', name)
    try:
        log.getChild(name).info('%d per worker', 120 / size)
    except ZeroDivisionError as error:
        log.error('%s failed: %s', name, error)


log.info('the password is swordfish')
run('resize', 8)
run('upload', 0)
log.setLevel(logging.DEBUG)
run('clean', 7)
