"""Numbers as a tree holds them: exact decimals."""

from decimal import ROUND_HALF_UP, Context, Decimal
from numbers import Integral, Real

from treespeak.errors import TreespeakError
from treespeak.trees import labels

EXACT = Context(prec=200, rounding=ROUND_HALF_UP)


def check_number(value: object, places: int = 3) -> str:
    """A number in plain decimal notation. Only a float is rounded, to at most so many places.

    >>> check_number(2.0), check_number("2.50"), check_number(1 / 3), check_number(1e-7)
    ('2', '2.50', '0.333', '0.0000001')
    """
    if type(value) is int and abs(value) < 10**24:
        return str(value)
    try:
        if isinstance(value, bool) or not isinstance(value, Real | Decimal | str):
            raise ValueError
        inexact = isinstance(value, Real) and not isinstance(value, Integral)
        number = Decimal(str(float(value) if inexact else value))
        if not number.is_finite() or abs(number.adjusted()) > 24 or len(str(number)) > 99:
            raise ValueError
    except (ValueError, ArithmeticError):
        cause = "is not a number that can be written out; give one such as 3, 2.5 or '2.50'"
        raise TreespeakError(f"{labels.show(value)} {cause}") from None
    return f"{tidied(number, places) if inexact else number:f}"


def rounded(number: Decimal, places: int) -> Decimal:
    """With just so many decimals. A half goes away from zero, and a zero has no sign."""
    return EXACT.plus(EXACT.quantize(number, Decimal(1).scaleb(-places)))


def tidied(number: Decimal, places: int) -> Decimal:
    """With at most so many decimals, unless that would make it zero.

    >>> [str(tidied(Decimal(each), 3)) for each in ("0.33333", "2.0", "0.00012345")]
    ['0.333', '2', '0.000123']
    """
    short = rounded(number, places) or rounded(number, max(places, 1) - 1 - number.adjusted())
    return EXACT.normalize(short)
