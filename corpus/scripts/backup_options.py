import argparse


def make_parser():
    parser = argparse.ArgumentParser(prog='backup', description='Copy folders to a safe place.')
    parser.add_argument('folders', nargs='+', help='what to copy')
    parser.add_argument('-k', '--keep', type=int, default=7, help='copies to keep (default: %(default)s)')
    parser.add_argument('-v', '--verbose', action='count', default=0)
    parser.add_argument('--format', choices=['tar', 'zip'], default='tar')
    return parser


def main(argv):
    args = make_parser().parse_args(argv)
    print args
    for folder in args.folders:
        print 'would write %s.%s' % (folder, args.format)


if __name__ == '__main__':
    make_parser().print_help()
    main(['-vv', '--keep', '3', 'home', 'etc'])
    main(['--format=zip', 'photos'])
