"""Each side of the limits, with the large ones lowered. benchmarks/limits.py tries them at full size."""

import zipfile

import pytest

from deepeval_kit.core.errors import InputError
from deepeval_kit.core.files import formats, limits
from deepeval_kit.sources import read_source_file
from tests.limits.cases import BY_NAME, nodes, xlsx


def assert_is_the_limit(case, folder, under, over):
    for name, size in (("under", under), ("over", over)):
        (folder / name).mkdir()
        case.make(folder / name / case.file, size)
    case.read(folder / "under" / case.file)
    with pytest.raises(InputError, match=case.refusal):
        case.read(folder / "over" / case.file)


@pytest.mark.parametrize(
    "name", ["JSON nesting", "YAML nesting", "HTML nesting", "Title rows", "Folder depth", "Weight"]
)
def test_small_limits_are_exact(name, tmp_path):
    case = BY_NAME[name]
    assert_is_the_limit(case, tmp_path, case.limit, case.limit + 1)


@pytest.mark.parametrize(
    ("name", "constant", "limit"),
    [
        ("JSON Lines bytes", "FILE_BYTES", 100_000),
        ("CSV bytes", "FILE_BYTES", 100_000),
        ("YAML bytes", "YAML_BYTES", 10_000),
        ("YAML alias values", "ALIAS_VALUES", 5_000),
        ("Parquet bytes unpacked", "FILE_BYTES", 2_000_000),
        ("XLSX bytes unpacked", "WORKBOOK_BYTES", 200_000),
        ("XLSX characters", "WORKBOOK_BYTES", 200_000),
        ("XLSX cells", "WORKBOOK_CELLS", 10_000),
        ("Word elements", "WORD_XML_ELEMENTS", 1_000),
        ("PDF pages", "PDF_PAGES", 5),
        ("Folder entries", "FOLDER_ENTRIES", 20),
    ],
)
def test_large_limits_hold_when_lowered(name, constant, limit, tmp_path, monkeypatch):
    if "Parquet" in name:
        pytest.importorskip("pyarrow")
    monkeypatch.setattr(limits, constant, limit)
    assert_is_the_limit(BY_NAME[name], tmp_path, int(limit * 0.8), int(limit * 1.2))


def test_empty_cells_far_to_the_right_do_not_count(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 10)
    (tmp_path / "a.xlsx").write_bytes(xlsx('<row><c><v>1</v></c><c r="XFD1"/></row>' * 3))
    assert [node.value for node in nodes(tmp_path / "a.xlsx")] == [{"item": "1"}] * 3


def test_a_workbook_packed_by_a_method_without_bounds_is_refused(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(xlsx("<row><c><v>1</v></c></row>", compression=zipfile.ZIP_BZIP2))
    with pytest.raises(InputError, match="not an Excel workbook"):
        nodes(tmp_path / "a.xlsx")


def test_a_saved_source_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", 10)
    (tmp_path / "a.txt").write_text("More than ten bytes.")
    with pytest.raises(InputError, match="limit"):
        read_source_file(tmp_path / "a.txt", "https://a.example")


def test_running_out_of_memory_names_the_file(tmp_path, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(formats, "parse_json", exhausted)
    (tmp_path / "a.json").write_text("[1]")
    with pytest.raises(InputError, match=r"a\.json: there is not enough memory"):
        nodes(tmp_path / "a.json")
