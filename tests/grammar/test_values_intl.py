"""Numbers, money, units and dates against Node's `Intl`, which has its own copy of the CLDR."""

import json
import shutil
import subprocess

import pytest

import treespeak
from treespeak.build import date, measure, money, numeral, percent

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

LOCALES = ("en", "fr", "de", "es", "it", "pt", "ru", "en_GB", "en_IN", "pt_PT")
NUMBERS = (0, 1, 2, 5, 21, 1.5, 1 / 3, 2.675, -7, 999.9996, 1234, 12345.678, 1234567)
LARGE = (999, 1234, 12_500, 999_999, 1_000_000, 2_340_000, 123_456_789, 5 * 10**9)
UNITS = ("kilometer", "kilogram", "hour", "day", "liter", "celsius", "kilometer-per-hour")
SCRIPT = """
const [locale, cases] = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([value, options]) => typeof value === "string"
    ? new Intl.DateTimeFormat(locale, {...options, timeZone: "UTC"}).format(new Date(value))
    : new Intl.NumberFormat(locale, options).format(value))));
"""


def cases(locale):
    """Each value, with the arguments that ask `Intl` for the same."""
    for n in NUMBERS:
        yield numeral(n, locale=locale), n, {}
        fixed = {"minimumFractionDigits": 1, "maximumFractionDigits": 1}
        yield numeral(n, digits=1, locale=locale), n, fixed
        yield percent(n, digits=1, locale=locale), n, {"style": "percent", **fixed}
        for code in ("USD", "EUR", "CHF", "GBP"):
            asked = {"style": "currency", "currency": code}
            yield money(n, code, locale=locale), n, asked
            named = asked | {"currencyDisplay": "name"}
            yield money(n, code, style="long", locale=locale), n, named
        for unit in UNITS:
            for style in ("short", "long"):
                asked = {"style": "unit", "unit": unit, "unitDisplay": style}
                yield measure(n, unit, style=style, locale=locale), n, asked
    for n in LARGE:
        asked = {"notation": "compact", "compactDisplay": "long"}
        yield numeral(n, compact=True, locale=locale), n, asked
    for day in ("2027-03-03", "1999-12-25"):
        for style in ("full", "long", "medium", "short"):
            yield date(day, style=style, locale=locale), day, {"dateStyle": style}
        yield date(day[:7], locale=locale), day, {"year": "numeric", "month": "long"}
        yield date("-" + day[4:], locale=locale), day, {"day": "numeric", "month": "long"}


@pytest.mark.parametrize("locale", LOCALES)
def test_values_agree_with_intl(locale):
    nodes, *arguments = zip(*cases(locale), strict=True)
    asked = json.dumps([locale.replace("_", "-"), list(zip(*arguments, strict=True))])
    node = subprocess.run(
        ["node", "-e", SCRIPT], input=asked, capture_output=True, encoding="utf-8", check=True
    )
    realiser = treespeak.load(locale[:2])
    differences = []
    for value, expected in zip(nodes, json.loads(node.stdout), strict=True):
        said = " ".join(word.form for word in realiser(value).words if word.upos != "DET")
        capitalised = expected[0].upper() + expected[1:]  # as it opens a sentence
        if said.split() not in (expected.split(), capitalised.split()):
            differences.append((said, expected))
    assert not differences, differences
