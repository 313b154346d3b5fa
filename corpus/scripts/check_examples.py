import doctest


def slug(title):
    """Make a title fit for a URL.

    >>> slug('Hello, World')
    'hello-world'
    >>> slug(None)
    Traceback (most recent call last):
    AttributeError: 'NoneType' object has no attribute 'lower'
    """
    kept = ''.join(c if c.isalnum() else ' ' for c in title.lower())
    return '-'.join(kept.split())


if __name__ == '__main__':
    runner = doctest.DocTestRunner(verbose=True)
    for test in doctest.DocTestFinder().find(slug, 'slug'):
        print runner.run(test)
    print slug('Ten things: a list')
