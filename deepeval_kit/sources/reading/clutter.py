"""Prepares a page's tree: drops what is not the author's text, and spells out what plain text would lose."""

import re

from lxml.html import HtmlElement

_INVISIBLE = ("script", "style", "template", "svg", "iframe", "select", "textarea", "video", "audio", "canvas", "title")
_CONSENT_NAME = re.compile(r"cookie|consent|gdpr|onetrust|didomi|truste|qc-cmp|sp_message|usercentrics|\bcmp\b", re.I)
_CONSENT_WORDS = re.compile(
    r"\b(?:we|(?:this|our) (?:web ?)?site|our partners)\b[^.]{0,60}\b(?:uses?|using|stores?)\b[^.]{0,60}\bcookies"
    r"|(?:accept|reject|allow) (?:all|cookies)|(?:we )?(?:value|care about|respect) your privacy"
    r"|cookie (?:settings|preferences)|(?:我们|本网站|本站)[^。]{0,20}使用[^。]{0,10}cookie"
    r"|(?:verwende[nt]|utilis\w+|utiliza\w*) (?:des )?cookies",
    re.I,
)
_COMMENTS_NAME = re.compile(
    r"(?:^|\s)(?:(?:user|reader|article|post|page|fb|wp)[-_]?)?comments?"
    r"(?:[-_]?(?:list|area|section|container|wrap|wrapper|thread|form|box|block|respond))?(?:\s|$)|disqus",
    re.I,
)
_CONTAINERS = ("div", "section", "aside", "ol", "ul", "li", "form", "dialog", "footer", "p")
_NOTE_MARK = re.compile(r"\[.*\]|[*†‡§¶]+")
_NOT_AN_EXPONENT = re.compile(r"st|nd|rd|th|er|e|TM|[®™©]|")
_STATE_NAME = re.compile(
    r"\b(?:has|with|no|show)[-_](?:cookie|consent)|cookies?[-_](?:not[-_])?(?:set|accepted)\b", re.I
)
_OPENING = 300
_MAX_NOTICE = 1500
_LEAST_ARTICLE = 40


def remove_invisible(root: HtmlElement) -> None:
    for element in list(root.iter(*_INVISIBLE)):
        element.drop_tree()
    for element in list(root.iter("noscript")):
        # Forums such as Discourse serve their whole text this way; short ones only ask for JavaScript.
        if len(element.text_content().strip()) > 400:
            element.tag = "div"
        else:
            element.drop_tree()


def spell_out_notation(root: HtmlElement) -> None:
    for formula in list(root.iter("math")):
        source = formula.get("alttext") or formula.findtext(".//annotation")
        if source:
            _replace(formula, source)
    for power in list(root.iter("msup")):
        if len(power) == 2:
            power[1].text = f"^{power[1].text or ''}"
    for raised in list(root.iter("sup")):
        text = " ".join(raised.text_content().split())
        if _NOTE_MARK.fullmatch(text) or raised.find(".//a") is not None or raised.getparent().tag == "a":
            _replace(raised, f"[{text.strip('[]')}]" if text else "")
        else:
            _replace(raised, text if _NOT_AN_EXPONENT.fullmatch(text) else f"^{text}")


def remove_comments(root: HtmlElement) -> None:
    named = [element for element in root.iter(*_CONTAINERS) if _COMMENTS_NAME.search(_names(element))]
    comments = {element for element in named if not _holds_content(element)}
    outermost = [element for element in comments if comments.isdisjoint(element.iterancestors())]
    # On a forum, the comments are all there is.
    if outermost and _size(root) - sum(map(_size, outermost)) >= _LEAST_ARTICLE:
        for element in outermost:
            element.drop_tree()


def remove_consent_notices(root: HtmlElement) -> bool:
    """True if there were any."""
    notices = [element for element in root.iter(*_CONTAINERS) if _is_consent_notice(element)]
    for element in notices:
        element.drop_tree()
    return bool(notices)


def _is_consent_notice(element: HtmlElement) -> bool:
    is_dialog = element.tag == "dialog" or element.get("role") in ("dialog", "alertdialog")
    if not (is_dialog or _CONSENT_NAME.search(_names(element))) or _holds_content(element):
        return False
    text = " ".join(element.text_content().split())
    if not _CONSENT_WORDS.search(text):
        return False
    has_controls = bool(element.xpath(".//button|.//input"))
    # In an article on cookie law, `id="cookie-consent"` is a section.
    if element.xpath("ancestor::article|ancestor::main"):
        return has_controls and len(text) < _MAX_NOTICE
    # A notice comes to the point at once, and a wrapper called `has-cookie-banner` holds more than the notice.
    return not _STATE_NAME.search(_names(element)) and bool(is_dialog or _CONSENT_WORDS.search(text[:_OPENING]))


def _holds_content(element: HtmlElement) -> bool:
    return bool(element.xpath(".//h1|.//main|.//*[@itemprop='articleBody']"))


def _names(element: HtmlElement) -> str:
    return f"{element.get('id', '')} {element.get('class', '')}"


def _size(element: HtmlElement) -> int:
    return len("".join(element.text_content().split()).encode())


def _replace(element: HtmlElement, text: str) -> None:
    element.clear(keep_tail=True)
    element.tag, element.text = "span", text
