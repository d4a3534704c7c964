"""The numbers that Word shows on list items. They are not in the text, and mammoth does not count them."""

import re
from collections import defaultdict

from lxml import etree

# Private-use characters around a number that was written into its paragraph.
NUMBER = re.compile("\ue300(.*)\ue301")


def write_out_numbers(document: etree._Element, numbering: etree._Element, styles: etree._Element | None) -> None:
    """Open each numbered paragraph with a run that holds its number: `3.`, or `[3]` where the list shows brackets."""
    namespace = f"{{{etree.QName(document).namespace}}}"
    definitions = {_attribute(found, "abstractNumId"): found for found in numbering.iterfind("{*}abstractNum")}
    lists = {_attribute(found, "numId"): found for found in numbering.iterfind("{*}num")}
    by_style = {_attribute(style, "styleId"): style.find("{*}pPr/{*}numPr") for style in _children(styles, "style")}
    counts: dict[str, dict[str, int]] = defaultdict(dict)
    for properties in document.findall(".//{*}p/{*}pPr"):
        own = properties.find("{*}numPr")
        place = by_style.get(_value(properties, "pStyle")) if own is None else own
        name, depth = _value(place, "numId"), _value(place, "ilvl") or "0"
        level = _at_depth(definitions.get(_value(lists.get(name), "abstractNumId")), "lvl", depth)
        if level is None or _value(level, "numFmt") in ("bullet", "none"):
            continue
        start = _value(_at_depth(lists[name], "lvlOverride", depth), "startOverride") or _value(level, "start") or "1"
        number = counts[name].get(depth, int(start) - 1) + 1
        counts[name] = {outer: count for outer, count in counts[name].items() if outer < depth} | {depth: number}
        run = etree.Element(f"{namespace}r")
        shown = f"[{number}]" if _value(level, "lvlText").startswith("[") else f"{number}."
        etree.SubElement(run, f"{namespace}t").text = f"\ue300{shown}\ue301"
        properties.addnext(run)


def _children(parent: etree._Element | None, name: str) -> list[etree._Element]:
    return [] if parent is None else list(parent.iterchildren(f"{{*}}{name}"))


def _at_depth(parent: etree._Element | None, name: str, depth: str) -> etree._Element | None:
    return next((child for child in _children(parent, name) if _attribute(child, "ilvl") == depth), None)


def _value(parent: etree._Element | None, name: str) -> str:
    return next((_attribute(child, "val") for child in _children(parent, name)), "")


def _attribute(element: etree._Element, name: str) -> str:
    return str(element.get(f"{{{etree.QName(element).namespace}}}{name}", ""))
