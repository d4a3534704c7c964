import codecs
from pathlib import Path

import pytest

from deepeval_kit.core.files import limits, read_text
from tests.inputs.refusals import assert_refused

TEXT = "# Café 市场\n\nIt’s 5 € 😀\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "gb18030"])
def test_encodings_and_line_ends_give_the_same_text(write, encoding, line_end, mark):
    assert read_text(write("a.md", (mark + TEXT.replace("\n", line_end)).encode(encoding))) == TEXT


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *[("cp1252", text) for text in ("café", "It’s 5 € — “ok”", "Größe", "¿Qué año?", "ações", "£5", "CO²e")],
        *[("cp1252", text) for text in ("ÉTÉ À PARIS", "Nestlé®", "25°C ± 2 µm", "Ærø", "«\xa0déjà\xa0»", "Škoda")],
        ("cp1252", "A long English sentence. " * 20 + "It costs¹more."),
        ("mac_roman", "It’s a café"),
        ("cp850", "Größe über Maß"),
        ("gb18030", "中国"),
        ("gb18030", "id,query\n1,电动汽车的销量如何？\n"),
        ("gb18030", "The firm’s “best” year – so far."),
        ("big5", "台灣的電動車市場規模如何？請詳細說明。"),
        ("shift_jis", "日本の電気自動車の市場規模はどれくらいですか。"),
        ("euc_kr", "한국의 전기차 시장 규모는 어느 정도입니까?"),
        ("cp1251", "Каков объём рынка электромобилей в России?"),
        ("utf-16-le", "Привет мир"),
        ("utf-16-be", "一个 市场\n"),
    ],
)
def test_short_texts_are_not_misread(write, encoding, text):
    assert read_text(write("a.md", text.encode(encoding))) == text


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("It’s a ".encode() + b"caf\xe9 now", "It’s a café now"),
        ("电动汽车的销量如何".encode()[:-1], "电动汽车的销量如\ufffd"),
        (codecs.BOM_UTF16_LE + "a\ud83db".encode("utf-16-le", "surrogatepass"), "a\ufffdb"),
        (b"word " * 20 + b"\0\x1a", "word " * 20),
        (b"", ""),
    ],
)
def test_slight_damage_leaves_the_rest_intact(write, data, text):
    assert read_text(write("a.md", data)) == text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"PK\x03\x04", "ZIP"),
        (bytes(range(256)) * 4, "binary"),
        (bytes(1000), "binary"),
        ("Привет".encode("cp1251"), "cannot be told"),
    ],
    ids=["pdf", "zip", "bytes", "zeros", "too-short-to-tell"],
)
def test_what_is_not_text_is_refused(write, data, words):
    assert_refused(lambda: read_text(write("a.md", data)), ("a.md", words))


def test_missing_files_and_folders_are_refused(write):
    assert_refused(lambda: read_text(Path("absent.md")), ("absent.md", "no such file"))
    assert_refused(lambda: read_text(write("folder/a.md", "").parent), ("folder", "is a folder"))


def test_a_huge_file_is_refused(write):
    with (path := write("a.md", "")).open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert_refused(lambda: read_text(path), ("a.md", "500 MB"))
