"""Word's simple fields, which hold links, cross-references and citations, and which mammoth drops with their text."""

from lxml import etree


def expand_simple_fields(part: etree._Element) -> None:
    """Rewrite each as the run of markers that Word also uses for a field."""
    for field in list(part.iterdescendants("{*}fldSimple")):
        w = f"{{{etree.QName(field).namespace}}}"
        instruction = etree.Element(f"{w}r")
        etree.SubElement(instruction, f"{w}instrText").text = field.get(f"{w}instr", "")
        for element in (_marker(w, "begin"), instruction, _marker(w, "separate"), *field, _marker(w, "end")):
            field.addprevious(element)
        field.getparent().remove(field)


def _marker(w: str, kind: str) -> etree._Element:
    run = etree.Element(f"{w}r")
    etree.SubElement(run, f"{w}fldChar", {f"{w}fldCharType": kind})
    return run
