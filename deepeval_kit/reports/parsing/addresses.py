"""URLs, DOIs and arXiv ids as reports write them."""

import re

_ENDINGS = ("htm", "html", "shtml", "pdf", "php", "asp", "aspx", "com", "org", "cn")
# A path may be in Chinese, but Chinese straight after ".html" or ".com" is the sentence going on.
_CHINESE = "".join(rf"(?<!\.{ending})" for ending in _ENDINGS) + r"[\u4e00-\u9fff]++"
_PLAIN = rf"(?:[^\s<>\"`|\[\]()（）\x00-\x08，。；！？、【】《》“”\ue200-\ue206\u4e00-\u9fff]++|{_CHINESE})++"
# Parentheses belong to a URL only in pairs: `(see https://a.org/Mercury_(planet))`.
_PATH = rf"(?:{_PLAIN}|\({_PLAIN}\)|（{_PLAIN}）(?=[\w./]))++"
ADDRESS = (
    rf"(?:https?://{_PATH}"
    rf"|(?<![\w/.])(?:(?i:doi)[:：]? ?)?10\.\d{{4,9}}/{_PATH}"
    r"|(?i:arxiv)(?:[:：] ?| (?i:preprint,? )?)(?:\d\d[01]\d\.\d{4,5}|[a-z-]{4,10}(?:\.[A-Z]{2})?/\d{7})(?:v\d{1,2})?)"
)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_LINK_TITLE = re.compile(r"""\s(?:"[^"]*"|'[^']*')$""")


def trim_address(found: str) -> str:
    """Cut off the punctuation that follows an address in a sentence."""
    return found.rstrip(".,;:!?*'’\\：")


def to_url(address: str) -> str:
    """The URL of a bare address or a link's destination, or "" if it leads to no web page."""
    address = _ESCAPE.sub(r"\1", address.strip()).replace("&amp;", "&")
    if ":~:" not in address:
        address = _LINK_TITLE.sub("", address).rstrip()
    if address.startswith("<"):
        address = address[1:].removesuffix(">")
    lower = address.lower()
    if lower.startswith(("http://", "https://")):
        return address if address.partition("//")[2][:1].strip() else ""
    if lower.startswith("www."):
        return f"https://{address}"
    if lower.startswith("arxiv") and (rest := lower[5:].removeprefix(" preprint").lstrip(":：, ")):
        return f"https://arxiv.org/abs/{address[-len(rest) :]}" if rest[0] != "." else f"https://{address}"
    if doi := re.fullmatch(r"(?i:doi)?[:：]? ?(10\.\d{4,9}/.+)", address):
        return f"https://doi.org/{doi[1]}"
    return ""
