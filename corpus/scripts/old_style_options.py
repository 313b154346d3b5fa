from optparse import OptionGroup, OptionParser


def split_list(option, flag, value, parser):
    setattr(parser.values, option.dest, value.split(','))


parser = OptionParser(prog='convert', usage='%prog [options] FILE...', version='%prog 1.2')
parser.add_option('-o', '--output', metavar='DIR', default='.', help='write to DIR [%default]')
parser.add_option('-q', action='store_false', dest='verbose', default=True, help='say less')
group = OptionGroup(parser, 'Picture options')
group.add_option('--scale', type='float', default=1.0)
group.add_option('--formats', type='string', action='callback', callback=split_list)
parser.add_option_group(group)

parser.print_help()
options, files = parser.parse_args(['-q', '--sc', '0.5', '--formats=png,gif', 'a.bmp', 'b.bmp'])
for name, value in sorted(vars(options).items()):
    print name, value
print files
