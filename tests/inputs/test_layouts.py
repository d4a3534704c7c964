from pathlib import Path

import pytest

from deepeval_kit.core.files import limits
from deepeval_kit.core.inputs import read_batch
from tests.inputs.refusals import assert_refused

QUERIES = "id,query\n7,Why?\nev,How?\n"
RECORD = {"id": 7, "article": "Text"}


def keys(batch):
    return [(attempt.system, attempt.task, attempt.seed) for attempt in batch.attempts]


@pytest.mark.parametrize(
    ("file", "given", "seed"),
    [
        ("out/a/7.md", "out", 0),
        ("out/a/007.markdown", "out/a", 0),
        ("out/a/7.0.TXT", "out/a/7.0.TXT", 0),
        ("out/a/qid_07_report.md", "out", 0),
        ("out/a/7.md", "out/*/*.md", 0),
        ("out/a/seed_1/7.md", "out", 1),
        ("out/a/seed_1/7.md", "out/**/*.md", 1),
        ("out/a/seed1/7.md", "out/a", 1),
        ("out/a/3/7.md", "out/a/*", 3),
        ("out/run-2/a/7.md", "out", 2),
        ("out/run-2/a/7.md", "out/*", 2),
        ("out/run-2/a/7.md", "out/*/*", 2),
        ("out/3/a/7.md", "out", 3),
        ("out/a.jsonl", "out/a.jsonl", 0),
        ("out/a.json", "out", 0),
        ("out/seed_4/a.jsonl", "out", 4),
        ("out/a/seed_4.jsonl", "out", 4),
    ],
)
def test_layouts(write, file, given, seed):
    write(file, [RECORD] if ".json" in file else "Text")
    batch = read_batch([Path(given)], write("q.csv", QUERIES))
    assert keys(batch) == [("a", "7", seed)]
    assert batch.attempts[0].text == "Text"
    assert [task.id for task in batch.tasks] == ["7", "ev"]


def test_the_current_folder_names_the_system(write):
    write("EV.md", "Text")
    assert keys(read_batch([Path()], write("q.csv", QUERIES))) == [("project", "ev", 0)]


@pytest.mark.parametrize(
    ("name", "content"), [("results.jsonl", [RECORD]), ("7.json", RECORD), ("7.json", {"text": ""})]
)
def test_folders_name_the_systems_when_file_names_do_not(write, name, content):
    write(f"out/a/{name}", content)
    write(f"out/b/{name}", content)
    assert keys(read_batch([Path("out")], write("q.csv", QUERIES))) == [("a", "7", 0), ("b", "7", 0)]


def test_order_does_not_depend_on_the_arguments(write):
    paths = [write(name, "Text") for name in ("b/7.md", "a/ev.md", "a/7.md")]
    queries = write("q.csv", QUERIES)
    batch = read_batch([*paths, Path("a")], queries)
    assert keys(batch) == [("a", "7", 0), ("a", "ev", 0), ("b", "7", 0)]
    assert batch == read_batch(paths[::-1], queries)


@pytest.mark.parametrize("as_shell_would", [False, True])
def test_other_files_do_no_harm(write, as_shell_would):
    for name in ("a/7.md", "a/7.pdf", "a/._7.md", "a/.old/7.md", "__MACOSX/a/7.md", "README.md", "a/plot.png"):
        write(f"out/{name}", "Text")
    write("out/a/7.json", {"id": 7, "tokens": 5})
    write("out/config.json", {"temperature": 0})
    queries = write("out/mine.jsonl", [{"id": 7, "query": "Why?"}])
    batch = read_batch(sorted(Path("out").iterdir()) if as_shell_would else [Path("out")], queries)
    assert keys(batch) == [("a", "7", 0)]
    assert all(name in " ".join(batch.notes) for name in ("README.md", "plot.png", "7.pdf", "config.json"))


def test_a_link_back_up_is_passed_over(write):
    write("out/a/7.md", "Text")
    Path("out/a/loop").symlink_to("..")
    Path("out/a/self").symlink_to("self")
    batch = read_batch([Path("out")], write("q.csv", QUERIES))
    assert keys(batch) == [("a", "7", 0)]
    assert "loop" in " ".join(batch.notes)


@pytest.mark.parametrize(
    ("file", "place", "words"),
    [
        ("out/a/7.pdf", "out/a/7.pdf", "not a PDF"),
        ("out/a/7.rtf", "out/a/7.rtf", "RTF reports cannot be read"),
        ("out/a/plot.png", "out", "no reports were found"),
        ("elsewhere/7.md", "out", "no such file"),
        ("out" + "/x" * 11 + "/7.md", "out" + "/x" * 11, "deeper than the limit"),
    ],
)
def test_unusable_folders(write, file, place, words):
    write(file, "Text")
    assert_refused(lambda: read_batch([Path("out")], write("q.csv", QUERIES)), (place, words))


def test_an_overlong_report_is_refused(write):
    path = write("a/7.md", "x" * (limits.REPORT_CHARACTERS + 1))
    assert_refused(lambda: read_batch([path], query="Why?"), ("a/7.md", "5,000,000 characters"))


@pytest.mark.parametrize(("names", "copy"), [(["7.md", "7.html"], "7.html"), (["7.html", "7.pdf"], "7.pdf")])
def test_of_one_report_in_several_formats_the_richest_is_read(write, names, copy):
    for name in (*names, "7.docx"):
        write(f"out/a/{name}", "Text")
    batch = read_batch([Path("out")], write("q.csv", QUERIES))
    assert keys(batch) == [("a", "7", 0)]
    assert any("copies of a report" in note and copy in note and names[0] not in note for note in batch.notes)


def test_the_folder_that_a_browser_saves_beside_a_page_is_ignored(write):
    write("out/a/7.html", "<p>Text</p>")
    write("out/a/7_files/frame.html", "<p>Advert</p>")
    assert keys(read_batch([Path("out")], write("q.csv", QUERIES))) == [("a", "7", 0)]
