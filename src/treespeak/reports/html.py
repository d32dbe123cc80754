"""Pages that stand alone: they load nothing and run no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=PackageLoader("treespeak", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def render(template: str, **values: object) -> str:
    """Fill a template, named by its path in the package. Values are escaped unless it says not."""
    # A file's name may hold bytes that are not UTF-8.
    return _TEMPLATES.get_template(template).render(values).encode(errors="replace").decode()
