"""For each stated limit, a way to make an input of any size by its measure, and the reader that must take it."""

import asyncio
import gzip
import io
import json
import threading
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from deepeval_kit.agents.traces import read_trace
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import limits, read_nodes
from deepeval_kit.core.inputs import read_batch, read_queries
from deepeval_kit.core.label_tables.workbook import read_workbook
from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.sources import FetchSettings
from tests.documents.pdf_files import lines, pdf
from tests.documents.test_word import docx, paragraph, run

SENTENCE = "The harbour moved more freight after its quay was rebuilt. "
SHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


@dataclass(frozen=True)
class Case:
    """`make(path, size)` writes the input. `refusal` is in the message for one that is too large.

    A size is met exactly, unless the file's wrapping counts too: then it is tried `slack` to either side.
    """

    name: str
    limit: int
    file: str
    make: Callable[[Path, int], object]
    read: Callable[[Path], object]
    refusal: str = "limit"
    slack: float = 0

    @property
    def under(self):
        return int(self.limit * (1 - self.slack))

    @property
    def over(self):
        return int(self.limit * (1 + self.slack)) + 1


def prose(characters):
    return (SENTENCE * (characters // len(SENTENCE) + 1))[:characters]


def written(content):
    def make(path, size):
        data = content(size)
        path.write_bytes(data.encode() if isinstance(data, str) else data)

    return make


def repeated(head, record, tail=""):
    """Whole records, then line ends up to the size in bytes."""

    def make(path, size):
        count, left = divmod(size - len(head) - len(tail), len(record))
        with path.open("w", newline="") as file:
            file.write(head)
            file.writelines(record for _ in range(count))
            file.write(tail + "\n" * left)

    return make


def nodes(path):
    problems = Problems()
    found = (read_workbook if path.suffix == ".xlsx" else read_nodes)(path, problems)
    problems.raise_any()
    assert found
    return found


def report(path):
    assert read_batch([path], query="What changed?").attempts[0].text


def parsed_report(path):
    assert parse_report(read_batch([path], query="What changed?").attempts[0].text).words


def trace(path):
    if not (read := read_trace(path, texts=False)).calls[1:]:
        raise InputError(Problem(str(path), "; ".join(read.notes), ""))


def fetched(path):
    """The file, served from loopback."""
    from deepeval_kit.sources import fetch_all

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path != "/page":
                return self.wfile.write(b"HTTP/1.0 404 Not Found\r\n\r\n")
            encoding = b"Content-Encoding: gzip\r\n" if path.suffix == ".gz" else b""
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/plain\r\n%b\r\n" % encoding)
                self.wfile.write(path.read_bytes())
            return None

    found = []
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        asyncio.run(fetch_all([f"http://{host}/page"], FetchSettings(allow_hosts=(host,)), found.append))
        server.shutdown()
    if found[0].status != "ok":
        raise InputError(Problem(host, found[0].reason, ""))


def xlsx(rows, shared="text", compression=zipfile.ZIP_DEFLATED):
    """A header with the one column `item`, then `rows` of XML. `shared` is the first shared string."""
    package, office = "http://schemas.openxmlformats.org/package/2006", "application/vnd.openxmlformats-officedocument"
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    header = '<row r="1"><c t="s"><v>1</v></c></row>'
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{package}/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{office}.spreadsheetml.sheet.main+xml"/>'
        f'<Override PartName="/xl/strings.xml" ContentType="{office}.spreadsheetml.sharedStrings+xml"/></Types>',
        "xl/workbook.xml": f'<workbook xmlns="{SHEET}" xmlns:r="{links}">'
        '<sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{package}/relationships">'
        f'<Relationship Id="a" Type="{links}/worksheet" Target="sheet.xml"/></Relationships>',
        "xl/strings.xml": f'<sst xmlns="{SHEET}"><si><t>{shared}</t></si><si><t>item</t></si></sst>',
        "xl/sheet.xml": f'<worksheet xmlns="{SHEET}"><dimension ref="A1"/>'
        f"<sheetData>{header}{rows}</sheetData></worksheet>",
    }
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", compression, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return saved.getvalue()


def wide_xlsx(cells):
    """Rows of 702 cells, of which the last is a space."""
    return xlsx('<row><c><v>1</v></c><c r="ZZ1" t="s"><v>0</v></c></row>' * (cells // 702), " ")


def long_xlsx(size):
    row = f'<row><c t="str"><v>{"a" * 10_000}</v></c></row>'
    return xlsx(row * (size // len(row)))


def repeating_xlsx(characters):
    return xlsx('<row><c t="s"><v>0</v></c></row>' * (characters // 10_000), "a" * 10_000)


def parquet(path, rows, value):
    """The value is stored once, however many rows have it."""
    import pyarrow
    import pyarrow.parquet

    column = pyarrow.DictionaryArray.from_arrays(pyarrow.repeat(0, rows), [value])
    pyarrow.parquet.write_table(pyarrow.table({"query": column}), path, store_schema=False)


def padded_docx(size):
    """With a picture that makes up the size."""
    saved = io.BytesIO(docx(paragraph(run(SENTENCE))))
    with zipfile.ZipFile(saved, "a") as archive:
        archive.writestr("word/media/a.png", bytes(size))
    return saved.getvalue()


def page(characters=60, padding=0):
    rows = [prose(min(100, characters - start)).replace(" ", "x") for start in range(0, characters, 100)]
    shown = "".join(f"<{row.encode('utf-16-be').hex()}> Tj 0 -12 Td\n" for row in rows)
    return f"BT /plain 9 Tf 72 700 Td {shown} ET\n".encode() + b"1 0 0 1 0.000000 0.000000 cm\n" * (padding // 29)


def pdf_of(*pages):
    # The builder maps only the letters of pages that it lays out itself.
    return pdf(lines(SENTENCE + "x"), *pages)


def nested_folders(path, depth):
    path.joinpath(*"a" * depth).mkdir(parents=True)
    path.joinpath(*"a" * depth, "1.md").write_text(SENTENCE)


def full_folder(path, entries):
    path.mkdir()
    (path / "1.md").write_text(SENTENCE)
    for number in range(entries - 1):
        (path / f"{number}.png").touch()


def long_call(size):
    calls = [{"seq": 1, "tool": "Read"}, {"seq": 2, "tool": "Read", "detail": prose(size)}]
    return "".join(json.dumps(call) + "\n" for call in calls)


MB = limits.MEGABYTE
RECORD = json.dumps({"id": 1, "report": prose(20_000)})
QUERY = f"- query: {prose(300)}\n  checklist:\n" + f"  - text: {prose(120)}\n    weight: 2\n" * 10
CASES = [
    Case("JSON Lines bytes", limits.FILE_BYTES, "a.jsonl", repeated("", RECORD + "\n"), nodes),
    Case("JSON bytes", limits.FILE_BYTES, "a.json", repeated("[\n", RECORD + ",\n", "{}]"), nodes),
    Case("CSV bytes", limits.FILE_BYTES, "a.csv", repeated("id,report\n", f"1,{prose(20_000)}\n"), nodes),
    Case("YAML bytes", limits.YAML_BYTES, "a.yaml", repeated("queries:\n", QUERY), nodes),
    Case("Parquet rows", limits.PARQUET_ROWS, "a.parquet", lambda path, n: parquet(path, n, "Why?"), nodes),
    Case(
        "Parquet bytes unpacked",
        limits.FILE_BYTES,
        "a.parquet",
        lambda path, n: parquet(path, n // 100_000, prose(100_000)),
        nodes,
        slack=0.01,
    ),
    Case("XLSX bytes unpacked", limits.WORKBOOK_BYTES, "a.xlsx", written(long_xlsx), nodes, slack=0.01),
    Case("XLSX characters", limits.WORKBOOK_BYTES, "a.xlsx", written(repeating_xlsx), nodes, slack=0.01),
    Case("XLSX cells", limits.WORKBOOK_CELLS, "a.xlsx", written(wide_xlsx), nodes, slack=0.01),
    Case("XLSX rows", 1_048_576, "a.xlsx", written(lambda n: xlsx(f'<row r="{n}"><c><v>1</v></c></row>')), nodes),
    Case("Report characters", limits.REPORT_CHARACTERS, "a.md", written(prose), parsed_report),
    Case("HTML bytes", limits.REPORT_BYTES, "a.html", repeated(f"<p>{SENTENCE}", f"<!--{prose(999)}-->"), report),
    # The parser adds <html> and <body>.
    Case("HTML nesting", 256, "a.html", written(lambda n: "<div>" * (n - 2) + SENTENCE), report),
    Case(
        "HTML table cells",
        limits.TABLE_CELLS,
        "a.html",
        written(lambda n: "<table>" + ("<tr>" + "<td>a" * 10) * (n // 10)),
        report,
        slack=0.01,
    ),
    Case("Word bytes", limits.DOCUMENT_BYTES, "a.docx", written(padded_docx), report, slack=0.01),
    Case(
        "Word XML bytes",
        limits.WORD_XML_BYTES,
        "a.docx",
        written(lambda n: docx((paragraph(run(SENTENCE)) + " " * 100_000) * (n // 100_150))),
        report,
        slack=0.01,
    ),
    Case(
        "Word elements",
        limits.WORD_XML_ELEMENTS,
        "a.docx",
        written(lambda n: docx(paragraph(run("Some words. ") * 6) * (n // 21))),
        report,
        slack=0.05,
    ),
    Case("PDF pages", limits.PDF_PAGES, "a.pdf", written(lambda n: pdf_of(*[page(300)] * (n - 1))), report),
    Case(
        "PDF characters",
        limits.PDF_CHARACTERS,
        "a.pdf",
        written(lambda n: pdf_of(*[page(5000)] * (n // 5000))),
        report,
        slack=0.01,
    ),
    Case("PDF stream", limits.PDF_STREAM_BYTES, "a.pdf", written(lambda n: pdf_of(page(60, n))), report, slack=0.01),
    Case(
        "PDF commands",
        limits.PDF_CONTENT_BYTES,
        "a.pdf",
        written(lambda n: pdf_of(*[page(60, n // 5)] * 5)),
        report,
        slack=0.01,
    ),
    Case("JSON nesting", limits.NESTING, "a.json", written(lambda n: "[" * n + "]" * n), nodes),
    Case("YAML nesting", limits.NESTING, "a.yaml", written(lambda n: "[" * n + "]" * n), nodes),
    Case(
        "YAML alias values",
        limits.ALIAS_VALUES,
        "a.yaml",
        written(lambda n: f"- &a [{'x,' * 999}]\n- &b x\n" + "- *a\n" * (n // 1000) + "- *b\n" * (n % 1000)),
        nodes,
    ),
    Case(
        "YAML alias characters",
        limits.ALIAS_CHARACTERS,
        "a.yaml",
        written(lambda n: f"- &a {'x' * MB}\n- &b x\n" + "- *a\n" * (n // MB) + "- *b\n" * (n % MB)),
        nodes,
    ),
    Case(
        "Title rows",
        limits.TITLE_ROWS,
        "a.csv",
        written(lambda n: "A note\n" * n + "id,query\n1,Why?\n"),
        read_queries,
        "a.csv:",
    ),
    Case("Folder depth", limits.FOLDER_DEPTH, "out", nested_folders, report),
    Case("Folder entries", limits.FOLDER_ENTRIES, "out", full_folder, report),
    Case(
        "Weight",
        int(limits.WEIGHT),
        "a.yaml",
        written(lambda n: f"- query: Why?\n  checklist:\n  - text: Says why\n    weight: {n}\n"),
        read_queries,
    ),
    Case("Trace value", 100 * MB, "a.jsonl", written(long_call), trace, "Skipped", 0.01),
    Case("Fetched bytes", FetchSettings().max_bytes, "page", written(prose), fetched, "larger than"),
    Case(
        "Fetched bytes unpacked",
        FetchSettings().max_bytes,
        "page.gz",
        written(lambda n: gzip.compress(prose(n).encode(), 1)),
        fetched,
        "larger than",
    ),
]
BY_NAME = {case.name: case for case in CASES}
