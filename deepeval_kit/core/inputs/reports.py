"""Reports as their files give them, before they are matched to queries."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from deepeval_kit.core.compact import compact_text
from deepeval_kit.core.documents import DOCUMENT_SUFFIXES, read_document
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import limits, read_nodes, read_text
from deepeval_kit.core.files.formats import JSON_SUFFIXES
from deepeval_kit.core.files.node import Node, Numeral, quoted
from deepeval_kit.core.files.text import clean_text, shown
from deepeval_kit.core.inputs import fields, storm
from deepeval_kit.core.inputs.fields import Fields, key_of
from deepeval_kit.core.inputs.folders import RECORD_SUFFIXES, UNREADABLE_SUFFIXES, ReportFile, seed_of
from deepeval_kit.core.inputs.ids import id_key, read_id
from deepeval_kit.core.inputs.remarks import Remarks
from deepeval_kit.core.inputs.report_index import PATH_FIELD, indexed_file
from deepeval_kit.core.inputs.responses import as_plain_record

_COLUMNS = {*fields.QUERY_ID, *fields.QUERY, *fields.REPORT, *fields.SYSTEM, *fields.SEED}
_LISTS = ("reports", "results", "responses", "records", "outputs", "data")
_DECORATED_ID = re.compile(r"(?:qid[_-])?(.+?)(?:[_-]report)?", re.IGNORECASE | re.DOTALL)
_QUERY_FILE = re.compile(r"quer(y|ies)|questions?|prompts?|tasks?|criteria|rubrics?|checklists?", re.IGNORECASE)
_LONGEST_SYSTEM = 100


@compact_text
@dataclass(frozen=True)
class Report:
    """One report. `ids` are the readings of its id, best first: a file's name may or may not be decorated."""

    text: str
    system: str
    seed: int
    ids: tuple[str, ...]
    file: str
    line: int | None = None
    query: str = ""
    checklist: Node | None = None

    @property
    def origin(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"

    def problem(self, message: str, remedy: str) -> Problem:
        return Problem(self.file, message, remedy, self.line)


def read_report_text(path: Path) -> str:
    """The text of a file that holds one report. PDF, Word and HTML become Markdown, and STORM's sources are added."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        return read_document(path)
    if path.suffix.lower() in JSON_SUFFIXES:
        return _only_report(path)
    if path.suffix.lower() in UNREADABLE_SUFFIXES:
        message = f"{path.suffix[1:].upper()} reports cannot be read"
        raise InputError(Problem(shown(path), message, "Save the report as Markdown, DOCX, HTML or PDF."))
    return storm.with_sources(read_text(path, limits.REPORT_BYTES), path)


def _only_report(path: Path) -> str:
    remarks = Remarks()
    reports = _read_record_file(ReportFile(path, "", None, named=True), "", True, remarks)
    remarks.raise_any()
    if len(reports) != 1:
        message = f"the file holds {len(reports)} reports, and one is needed"
        raise InputError(Problem(shown(path), message, "Save one of them in a file of its own."))
    return reports[0].text


def read_reports(files: Sequence[ReportFile], remarks: Remarks) -> list[Report]:
    """Every report in `files` that can be read."""
    reports = []
    systems = _systems_of_record_files([file for file in files if file.path.suffix.lower() in RECORD_SUFFIXES])
    text_files = {file.path.with_suffix("") for file in files if file not in systems}
    for file in files:
        with remarks.gathering():
            if file not in systems:
                text = read_report_text(file.path)
                reports.append(Report(text, file.system, file.seed or 0, _ids_in_name(file.path), shown(file.path)))
            elif file.path.suffix == ".json" and file.path.with_suffix("") in text_files:
                remarks.note(shown(file.path.parent), "JSON files named like a report beside them were passed over")
            else:
                reports += _read_record_file(file, systems[file], len(files) == 1, remarks)
    for report in reports:
        if len(report.text) > limits.REPORT_CHARACTERS:
            message = f"the report is longer than the limit of {limits.REPORT_CHARACTERS:,} characters"
            remarks.extend([report.problem(message, "Remove embedded images or logs from it.")])
    return reports


def _ids_in_name(path: Path) -> tuple[str, ...]:
    return _readings(clean_text(path.absolute().parent.name if storm.is_article(path) else path.stem).strip())


def _readings(stem: str) -> tuple[str, ...]:
    match = _DECORATED_ID.fullmatch(stem)
    return tuple(dict.fromkeys([stem, match[1] if match else stem]))


def _systems_of_record_files(files: list[ReportFile]) -> dict[ReportFile, str]:
    """The file's name, unless that is a seed or recurs in other folders, as results.jsonl would."""
    folders, stems = defaultdict(set), defaultdict(set)
    for file in files:
        folders[file.path.stem].add(file.system)
        stems[file.system].add(file.path.stem)
    systems = {}
    for file in files:
        stem = clean_text(file.path.stem)
        if seed_of(stem, bare=False) is not None:
            systems[file] = file.system
        elif len(folders[file.path.stem]) > 1:
            systems[file] = file.system if len(stems[file.system]) == 1 else f"{file.system}/{stem}"
        else:
            systems[file] = stem
    return systems


def _read_record_file(file: ReportFile, system: str, is_alone: bool, remarks: Remarks) -> list[Report]:
    known = len(remarks.found)
    tops = read_nodes(file.path, remarks, _COLUMNS)
    records = []
    for node in (node for top in tops for node in _records_of(top)):
        with remarks.gathering():
            records.append(as_plain_record(Fields(node), remarks))
    name = shown(file.path)
    if not any(record.find(fields.REPORT) for record in records):
        if any(PATH_FIELD in record.rest for record in records):
            return _read_index(file, records, system, remarks) if file.named or is_alone else _pass_over(name, remarks)
        if len(remarks.found) > known:
            return []
        names_queries = any(record.find(fields.QUERY + fields.QUERY_ID) for record in records)
        if not is_alone and (not names_queries or _QUERY_FILE.fullmatch(file.path.stem)):
            remarks.note(name, "passed over, as it holds no reports")
            return []
        if not records:
            raise InputError(Problem(name, "the file holds no reports", "Check that it is the right file."))
        raise _no_report_field(records[0])
    seed = seed_of(file.path.stem, bare=False)
    blank = Report("", system, (file.seed or 0) if seed is None else seed, (), name)
    if file.path.suffix.lower() == ".json" and [record.node for record in records] == tops[:1]:
        blank = _as_file_of_one_report(blank, file, records[0])
    system_fields = _system_fields(records)
    reports = []
    for record in records:
        with remarks.gathering():
            reports.append(_read_record(record, blank, system_fields, remarks))
    return reports


def _pass_over(index: str, remarks: Remarks) -> list[Report]:
    remarks.note(index, "passed over, as an index of reports. To read it, name the file")
    return []


def _read_index(file: ReportFile, records: list[Fields], system: str, remarks: Remarks) -> list[Report]:
    reports = []
    for record in records:
        with remarks.gathering():
            if (pointer := record.find([PATH_FIELD])) is None:
                raise record.node.error(f"the record has no `{PATH_FIELD}`", "Add it, or remove the record.")
            path = indexed_file(pointer, file.path)
            record.rest["report"] = replace(pointer, value=read_report_text(path))
            blank = Report("", system, file.seed or 0, _ids_in_name(path), shown(file.path))
            report = _read_record(record, blank, fields.SYSTEM + fields.MODEL, remarks)
            reports.append(replace(report, ids=_readings(report.ids[0])))
    return reports


def _system_fields(records: list[Fields]) -> tuple[str, ...]:
    """One model under two scaffolds is two systems, so `model` counts only where records would otherwise collide."""

    def distinct(*groups: Sequence[str]) -> int:
        return len({repr([node and node.value for node in map(record.find, groups)]) for record in records})

    if distinct(fields.QUERY_ID + fields.QUERY, fields.SEED) == len(records):
        return fields.SYSTEM
    return (*fields.SYSTEM, *(name for name in fields.MODEL if distinct([name]) > 1))


def _records_of(top: Node) -> list[Node]:
    if isinstance(top.value, list):
        return top.entries()
    record = Fields(top)
    inner = record.find(_LISTS)
    return inner.entries() if inner and isinstance(inner.value, list) and not record.find(fields.REPORT) else [top]


def _as_file_of_one_report(blank: Report, file: ReportFile, record: Fields) -> Report:
    """In `<system>/<id>.json` the name is the id, not the system."""
    ids, own_id = _ids_in_name(file.path), read_id(record.find(fields.QUERY_ID))
    if own_id is None and record.find(fields.QUERY) is None:
        return replace(blank, system=file.system, ids=ids)
    is_named_by_id = id_key(own_id) in map(id_key, ids) if own_id else ids[-1].isdigit()
    return replace(blank, system=file.system) if is_named_by_id else blank


def _read_record(record: Fields, blank: Report, system_fields: Sequence[str], remarks: Remarks) -> Report:
    remarks.extend(record.problems)
    if (body := record.find(fields.REPORT)) is None:
        raise _no_report_field(record)
    is_gap = body.value is None or (isinstance(body.value, Numeral) and body.value == "NaN")
    if not is_gap and type(body.value) is not str:
        raise body.error(f"{key_of(body)} is {body.kind}, not text", "Give the whole report as one string.")
    identifier = read_id(record.take(fields.QUERY_ID))
    query = record.take(fields.QUERY)
    system = node.text("the system") if (node := record.take(system_fields)) else ""
    if len(system) > _LONGEST_SYSTEM or "\n" in system or system.startswith("You are "):
        remarks.note(blank.file, "the field 'system' holds a prompt rather than a name, and is not used")
        system = ""
    return replace(
        blank,
        text="" if is_gap else str(body.value).lstrip("\ufeff"),
        system=system or blank.system,
        seed=_read_seed(record.take(fields.SEED), blank.seed),
        ids=(identifier,) if identifier else blank.ids,
        line=record.node.line,
        query=query.text("the prompt") if query and type(query.value) is str else "",
        checklist=record.take(fields.CHECKLIST[:-1]),
    )


def _read_seed(node: Node | None, default: int) -> int:
    if node is None or node.is_blank:
        return default
    typed = str(node.value).strip()
    seed = int(whole[1]) if (whole := re.fullmatch(r"(-?[0-9]{1,18})(\.0+)?", typed)) else seed_of(typed)
    if seed is None:
        raise node.error(f"the seed {quoted(typed)} is not a whole number", "Write one of up to 18 digits, such as 1.")
    return seed


def _no_report_field(record: Fields) -> InputError:
    found = ", ".join(map(quoted, list(record.node.fields())[:8]))
    message = f"there is no report among {found}" if found else f"{record.node.kind} stands where a record should"
    return record.node.error(message, "Put the text in a field named `report`, `article` or `response`.")
