"""Small PDFs with text at known places. Every glyph is half an em wide."""

import io
import zlib
from dataclasses import dataclass

from pypdf import PdfWriter

FONTS = {"plain": "Sans", "bold": "Sans-Bold", "mono": "Courier"}


@dataclass
class Text:
    words: str
    x: float
    y: float
    size: float = 10
    font: str = "plain"
    link: str = ""
    mark: int | None = None

    @property
    def end(self):
        return self.x + len(self.words) * self.size / 2


def lines(*rows, x=72, y=700, **style):
    """Rows from `y` down, 12 points apart. An empty one leaves a gap."""
    return [Text(row, x, y - 12 * index, **style) for index, row in enumerate(rows) if row]


def after(text, words, raised=False, **style):
    return Text(words, text.end, text.y + 4 * raised, 6 if raised else text.size, **style)


def stream(data, entries=""):
    packed = zlib.compress(data)
    return f"<</Length {len(packed)}/Filter/FlateDecode{entries}>>stream\n".encode() + packed + b"\nendstream"


def pdf(*pages, tags="", form=b""):
    """A page is a list of `Text`, or raw commands. `tags` are elements on page one; `form` is drawn by `/X Do`."""
    codes = sorted({ord(letter) for page in pages if isinstance(page, list) for text in page for letter in text.words})
    pairs = "".join(f"1 beginbfchar\n<{code:04X}> <{code:04X}>\nendbfchar\n" for code in codes)
    fonts = "".join(
        f"/{name}<</Type/Font/Subtype/Type0/BaseFont/{base}/Encoding/Identity-H/ToUnicode 3 0 R"
        f"/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/{base}/DW 500>>]>>"
        for name, base in FONTS.items()
    )
    kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/StructTreeRoot<</K<</S/Document/Pg 5 0 R/K[{tags}]>>>>>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 612 792]>>",
        stream(f"begincmap\n{pairs}endcmap".encode()),
        stream(form, "/Subtype/Form"),
    ]
    for page in pages:
        texts = page if isinstance(page, list) else []
        objects.append(
            f"<</Type/Page/Parent 2 0 R/Resources<</Font<<{fonts}>>/XObject<</X 4 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R/Annots[{''.join(_link(text) for text in texts if text.link)}]>>"
        )
        objects.append(stream("\n".join(map(_commands, texts)).encode() if texts else bytes(page)))
    data, offsets = b"%PDF-1.7\n", []
    for number, body in enumerate(objects, 1):
        offsets.append(f"{len(data):010} 00000 n \n")
        data += f"{number} 0 obj\n".encode() + (body.encode() if isinstance(body, str) else body) + b"\nendobj\n"
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(offsets)}"
    return data + f"{table}trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF".encode()


def encrypted(data, password):
    writer, saved = PdfWriter(clone_from=io.BytesIO(data)), io.BytesIO()
    writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(saved)
    return saved.getvalue()


def _commands(text):
    shown = f"BT /{text.font} {text.size} Tf {text.x} {text.y} Td <{text.words.encode('utf-16-be').hex()}> Tj ET"
    return shown if text.mark is None else f"/Span <</MCID {text.mark}>> BDC {shown} EMC"


def _link(text):
    target = "/Dest(list)" if text.link == "#" else f"/A<</S/URI/URI({text.link})>>"
    return f"<</Subtype/Link/Rect[{text.x} {text.y - 1} {text.end} {text.y + text.size}]{target}>>"
