"""Word lists written as plain text, which a language's tables are made of."""


def words(text: str) -> frozenset[str]:
    """The words of a text. An underscore stands for a space within one.

    >>> sorted(words("until as_soon_as"))
    ['as soon as', 'until']
    """
    return frozenset(each.replace("_", " ") for each in text.split())


def rows(text: str) -> list[list[str]]:
    """Rows of words, with a comma between two rows.

    >>> rows("man men, ox oxen")
    [['man', 'men'], ['ox', 'oxen']]
    """
    return [[each.replace("_", " ") for each in row.split()] for row in text.split(",")]
