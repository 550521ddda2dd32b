"""Code in colours and formulas as MathML. Neither needs a script or a font."""

from contextlib import suppress
from xml.etree.ElementTree import tostring

from markupsafe import escape

from tiletalk.errors import TiletalkError
from tiletalk.talk import limits


def code_html(code: str, language: str) -> str:
    """Return a block of code. In a language that Pygments does not know, it is plain."""
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    html = str(escape(code))
    with suppress(ClassNotFound):
        lexer = get_lexer_by_name(language, stripnl=False)
        html = highlight(code, lexer, HtmlFormatter(nowrap=True))
    return f'<pre class="highlight"><code>{html}</code></pre>\n'


def maths_html(latex: str, *, is_inline: bool) -> str:
    """Return a formula."""
    from latex2mathml.converter import convert_to_element

    limits.FORMULA.check(len(latex), "this formula")
    latex = latex.strip().strip("`")  # GitHub also takes $`x`$.
    # It sets this environment only under its other name.
    known = latex.replace("{aligned}", "{align*}")
    try:
        element = convert_to_element(known, display="inline" if is_inline else "block")
    except Exception as error:  # Its errors have no common class, and no message.
        raise TiletalkError(
            f"“{latex:.80}” is not a formula that can be set, so it is shown as typed. Check its "
            "braces, or write \\$ for a dollar sign."
        ) from error
    element.set("alttext", latex)
    # It leaves character references in the text. Its own `convert` would unescape < and & too.
    return tostring(element, encoding="unicode").replace("&amp;#x", "&#x")
