"""Reading and downloading the sets."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from deepeval_kit import InputError
from deepeval_kit.core.public_sets.descriptor import public_set, public_set_names
from deepeval_kit.core.public_sets.finding import load_examples
from tests.benchmark_sets.publishers import FALSE, PAGE, TRUE, lines, publish
from tests.real_data import real_data


def load(public, folder, download=False):
    return load_examples(public_set(public) if isinstance(public, str) else public, folder, download, lambda _: None)


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    """Serves tmp_path/site. Gives a function from a set's name to its descriptor there, and the paths asked for."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

        def log_message(self, *_):
            pass

        def send_header(self, name, value):
            cut_short = name == "Content-Length" and self.path.startswith("/cut/")
            super().send_header(name, int(value) + 100 if cut_short else value)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "site")) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()

        def served(name, path="", **changes):
            address = f"http://127.0.0.1:{server.server_port}{path}"
            return public_set(name).model_copy(update={"download_from": address, **changes})

        yield served, asked
        server.shutdown()


def test_every_descriptor_is_valid():
    assert [public_set(name).name for name in public_set_names()] == ["expertqa", "factcheck", "realsumm", "wice"]
    with pytest.raises(InputError, match="Did you mean wice"):
        public_set("wise")


@pytest.mark.parametrize(("name", "left_out"), [("wice", 0), ("factcheck", 0), ("expertqa", 3)])
def test_claims_are_read_and_partial_is_unsupported(tmp_path, name, left_out):
    examples = load(name, publish(tmp_path, name))
    assert [(each.claim, each.supported) for each in examples.labelled] == [(TRUE, True), (FALSE, False)]
    assert examples.left_out == left_out and examples.labelled[0].source.endswith(PAGE)


def test_workers_rows_become_votes(tmp_path):
    summaries = load("realsumm", publish(tmp_path, "realsumm")).labelled
    assert len({summary.system for summary in summaries}) == 25
    assert [(f.text, f.votes) for f in summaries[0].facts] == [(TRUE, (True, True, False)), (FALSE, (False,) * 3)]


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (lines({"claim": TRUE, "evidence": PAGE, "stance": "agree"}), r"jsonl:1: the label 'agree' is none of"),
        (lines({"claim": TRUE, "evidence": PAGE}), "no `stance`"),
        (lines([1]), "no `claim`"),
        ("", "holds no rows"),
        ("version https://git-lfs.example/spec/v1\n", "jsonl"),
    ],
)
def test_a_file_of_another_shape_is_refused(tmp_path, contents, words):
    with pytest.raises(InputError, match=words):
        load("factcheck", publish(tmp_path, "factcheck", contents))


@pytest.mark.parametrize("name", ["wice", "realsumm"])
def test_a_set_is_downloaded_once_and_only_when_asked(tmp_path, publisher, name):
    served, asked = publisher
    site = publish(tmp_path / "site", name)
    with pytest.raises(InputError, match="Add --download"):
        load(served(name), None)
    assert not asked
    assert load(served(name), None, download=True) == load(served(name), None, download=True) == load(name, site)
    assert len(asked) == len(public_set(name).files)
    assert load(name, None) == load(name, tmp_path / "cache" / "deepeval-kit")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"most_megabytes": 0.0001}, "larger than"),
        ({"path": "/elsewhere"}, "answered 404"),
        ({"path": "/cut"}, "could not be downloaded"),
        ({"files": ("data",)}, "a web page"),
    ],
)
def test_a_failed_download_leaves_no_file(tmp_path, publisher, changes, words):
    publish(tmp_path / "site", "wice")
    publish(tmp_path / "site" / "cut", "wice")
    with pytest.raises(InputError, match=words):
        load(publisher[0]("wice", **changes), tmp_path / "mine", download=True)
    assert [path for path in (tmp_path / "mine").rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(("name", "count"), [("wice", 349), ("factcheck", 1650), ("expertqa", 739), ("realsumm", 1250)])
def test_the_plain_copies_are_read_whole(name, count):
    real_data(public_set(name).plain_file)
    assert len(load(name, real_data()).labelled) == count
