"""Small PDFs, written by hand."""

import io

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject


def pdf(text="The full paper reports a yield of 42 percent.", *, operators=None, password=None):
    writer = PdfWriter()
    page = writer.add_blank_page(612, 792)
    names = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in names.items()})
    fonts = DictionaryObject({NameObject("/F"): font})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    content = DecodedStreamObject()
    content.set_data(f"BT /F 12 Tf 72 700 Td {operators or f'({text}) Tj'} ET".encode())
    page.replace_contents(content.flate_encode())
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
