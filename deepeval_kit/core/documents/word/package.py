"""Unpacking a Word file within limits, into a copy that is safe to hand to mammoth."""

import io
import zipfile

from lxml import etree

from deepeval_kit.core.documents.blocks import UnreadableError, too_large
from deepeval_kit.core.documents.word.fields import expand_simple_fields
from deepeval_kit.core.documents.word.numbering import write_out_numbers
from deepeval_kit.core.files import limits

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def repack(data: bytes) -> io.BytesIO:
    """Only the XML parts, with no entities, no hidden text and the lists' numbers written out."""
    if data.startswith(_OLE_SIGNATURE):
        message = "the Word file is protected by a password, or is in the old .doc format"
        raise UnreadableError(message, "Save it from Word as .docx, with no password.")
    parts = _read_parts(data)
    numbering = next((root for root in parts.values() if etree.QName(root).localname == "numbering"), None)
    styles = next((root for root in parts.values() if etree.QName(root).localname == "styles"), None)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, root in parts.items():
            expand_simple_fields(root)
            if etree.QName(root).localname == "document":
                _drop_hidden_text(root)
                if numbering is not None:
                    write_out_numbers(root, numbering, styles)
            archive.writestr(name, etree.tostring(root, encoding="utf-8"))
    return packed


def _read_parts(data: bytes) -> dict[str, etree._Element]:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    parts, size, elements = {}, 0, 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for entry in archive.infolist():
            if not entry.filename.endswith((".xml", ".rels")) or entry.filename.startswith(("customXml", "docProps")):
                continue
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Word uses no other compression, and others cannot be unpacked in part")
            # The size that an archive declares may be a lie.
            with archive.open(entry) as part:
                xml = part.read(limits.WORD_XML_BYTES - size + 1)
            if (size := size + len(xml)) > limits.WORD_XML_BYTES:
                raise too_large(f"{limits.WORD_XML_BYTES // limits.MEGABYTE} MB of XML once unpacked")
            if (elements := elements + xml.count(b"<") - xml.count(b"</")) > limits.WORD_XML_ELEMENTS:
                raise too_large(f"{limits.WORD_XML_ELEMENTS:,} XML elements")
            parts[entry.filename] = root = etree.fromstring(xml, parser)
            if root.getroottree().docinfo.doctype:
                raise zipfile.BadZipFile("Word writes no document type, and one can define entities")
    return parts


def _drop_hidden_text(document: etree._Element) -> None:
    for hidden in document.findall(".//{*}r/{*}rPr/{*}vanish"):
        if (
            not {"0", "false"}.intersection(hidden.attrib.values())
            and (run := hidden.getparent().getparent()) is not None
        ):
            run.clear()
