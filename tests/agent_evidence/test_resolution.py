import json
import subprocess
import sys

import pytest

from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_evidence import extra_evidence

TESTS = """\
import pytest
def test_fixed(): pass
def test_broken(): assert False
@pytest.mark.skip
def test_skipped(): pass
@pytest.mark.xfail
def test_known(): assert False
class TestCart:
    @pytest.mark.parametrize("price", ["1.5", "a/b::c"])
    def test_total(self, price): assert price != "1.5"
"""


def resolution(tmp_path, *contents, task=None):
    paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_text(content if isinstance(content, str) else json.dumps(content))
    return extra_evidence(None, tests=paths, task=task)


def report(to_fix=("a",), unfixed=(), broken=()):
    status = {
        "FAIL_TO_PASS": {"success": to_fix, "failure": unfixed},
        "PASS_TO_PASS": {"success": [], "failure": broken},
    }
    return {"patch_successfully_applied": True, "resolved": True, "tests_status": status}


@pytest.mark.parametrize(
    ("content", "value"),
    [
        (report(), 100),
        (report(unfixed=["b"]), 0),
        (report(broken=["c"]), 0),
        (report(to_fix=[]), 0),
        ({"patch_exists": True, "patch_successfully_applied": False}, 0),
        ({"patch_exists": True, "patch_successfully_applied": True}, None),
    ],
)
def test_a_swe_bench_report(tmp_path, content, value):
    for wrapped in (content, {"shop__shop-1": content}):
        [(metric, _, found, status, _)] = resolution(tmp_path, wrapped).rows()
        assert (metric, found, status) == ("resolved", value, "error" if value is None else "ok")


def test_a_report_of_several_tasks_needs_the_task(tmp_path):
    both = {"one": report(), "two": report(broken=["c"])}
    assert resolution(tmp_path, both, task="two").resolution.resolved is False
    with pytest.raises(InputError, match="covers 2 tasks"):
        resolution(tmp_path, both)


@pytest.fixture(scope="module")
def junit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("junit")
    (folder / "tests").mkdir()
    (folder / "tests/test_shop.py").write_text(TESTS)
    subprocess.run([sys.executable, "-m", "pytest", "--junitxml=out.xml"], cwd=folder, capture_output=True)
    return folder / "out.xml"


@pytest.mark.parametrize(
    ("name", "resolved"),
    [
        ("tests/test_shop.py::test_known", True),
        ("tests/test_shop.py::TestCart::test_total[a/b::c]", True),
        ("test_fixed (tests.test_shop)", True),
        ("test_fixed", True),
        ("tests/test_shop.py::TestCart::test_total[1.5]", False),
        ("tests/test_shop.py::test_broken", False),
        ("tests/test_shop.py::test_skipped", False),
        ("tests/test_other.py::test_fixed", False),
    ],
)
def test_expected_tests_against_what_pytest_wrote(tmp_path, junit, name, resolved):
    expected = {"FAIL_TO_PASS": ["tests/test_shop.py::test_fixed"], "PASS_TO_PASS": json.dumps([name])}
    assert resolution(tmp_path, expected, junit.read_text()).resolution.resolved is resolved
    assert resolution(tmp_path, expected | {"results": str(junit)}).resolution.resolved is resolved


@pytest.mark.parametrize(
    ("results", "resolved"),
    [({"a": "PASSED", "b": True}, True), ({"a": "passed"}, False), ({"load": "error"}, False), ({"z": "ok"}, None)],
)
def test_expected_tests_against_a_map(tmp_path, results, resolved):
    expected = {"fail_to_pass": ["a"], "pass_to_pass": ["b"]}
    assert resolution(tmp_path, results, expected).resolution.resolved is resolved


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"FAIL_TO_PASS": ["a"]}, "have no results"),
        ({"a": "passed"}, "no file lists"),
        ({"FAIL_TO_PASS": ["a"], "results": {"a": "green"}}, "not an outcome"),
        ({"FAIL_TO_PASS": 3, "results": {}}, "not a list"),
        ("<testsuite><testcase", "not well-formed"),
        ("", "holds no tests"),
    ],
)
def test_bad_files_are_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        resolution(tmp_path, content)
