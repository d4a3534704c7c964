"""The stand-in's Files and Batch interfaces, after OpenAI's reference."""

import json
import re
import threading
import time
from collections.abc import Callable, Mapping
from email.message import Message
from itertools import count
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from deepeval_kit.testing.batch_input import input_faults, uploaded_file

Job = dict[str, Any]
# A status, with a JSON object or a file's bytes.
Outcome = tuple[int, Any]

_ROUTES = {
    "upload": "POST files",
    "describe": "GET files/([^/]+)",
    "download": "GET files/([^/]+)/content",
    "delete": "DELETE files/([^/]+)",
    "create": "POST batches",
    "list": "GET batches",
    "retrieve": "GET batches/([^/]+)",
    "cancel": "POST batches/([^/]+)/cancel",
}


class BatchService:
    """A job runs when it is first looked at, unless `hold` is set: then it runs when you call `finish`.

    `before` and `after` are called around each step, with its name: upload, describe, download, delete, create, list,
    retrieve or cancel. If one returns an HTTP status, the client gets that error. `inputs` keeps each job's lines.
    With `slow_import`, as on Azure, a file is pending until it has been described.
    """

    def __init__(self, answer: Callable[[dict[str, Any], dict[str, str]], Outcome]) -> None:
        self.hold = False
        self.slow_import = False
        self.before: Callable[[str], int | None] | None = None
        self.after: Callable[[str], int | None] | None = None
        self.most_lines = 50_000
        self.most_bytes = 200_000_000
        self.most_queued_bytes: int | None = None
        self.jobs: dict[str, Job] = {}
        self.files: dict[str, bytes] = {}
        self.inputs: dict[str, list[dict[str, Any]]] = {}
        self._uploads: dict[str, dict[str, Any]] = {}
        self._answer = answer
        self._numbers = count(1)
        self._lock = threading.RLock()

    def finish(self, status: str = "completed", answered: int | None = None, reason: str = "") -> None:
        """End every open job, having answered at most `answered` lines of each. A `failed` job gives `reason`."""
        with self._lock:
            for job in self._open_jobs():
                if status == "failed":
                    self._fail(job, [{"code": "invalid_request", "message": reason, "line": 1}])
                else:
                    self._run(job, status, answered)

    def handle(self, method: str, address: str, headers: Message, body: bytes) -> Outcome | None:
        """None if the address is not one of these interfaces'."""
        parts = urlsplit(address)
        path = re.sub("^(/openai|/v1)*/", "", parts.path)
        for step, route in _ROUTES.items():
            if match := re.fullmatch(route, f"{method} {path}"):
                if status := self.before and self.before(step):
                    return _error(status, f"Scripted failure before {step}.")
                with self._lock:
                    outcome = self._step(step, "".join(match.groups()), dict(parse_qsl(parts.query)), headers, body)
                status = self.after and self.after(step)
                return _error(status, f"Scripted failure after {step}.") if status else outcome
        return None

    def _step(self, step: str, id_: str, query: Mapping[str, str], headers: Message, body: bytes) -> Outcome:
        if step == "upload":
            return self._upload(headers, body)
        if step == "create":
            return self._create(body)
        if step == "list":
            return self._list(query)
        if step == "describe" and id_ in self._uploads:
            self._uploads[id_]["status"] = "processed"
            return 200, dict(self._uploads[id_])
        if id_ not in (self.files if step in ("download", "delete") else self.jobs):
            return _error(404, f"There is nothing with the id {id_}.")
        if step == "download":
            return 200, self.files[id_]
        if step == "delete":
            del self.files[id_]
            return 200, {"id": id_, "object": "file", "deleted": True}
        job = self.jobs[id_]
        if job in self._open_jobs():
            if step == "cancel":
                job["status"] = "cancelling"
            elif job["status"] == "cancelling":
                self._run(job, "cancelled", 0)
            elif not self.hold:
                self._run(job, "completed", None)
        return 200, dict(job)

    def _upload(self, headers: Message, body: bytes) -> Outcome:
        name, content, purpose = uploaded_file(headers, body)
        if purpose != "batch" or not name.endswith(".jsonl"):
            return _error(400, "Send a .jsonl file with the purpose batch.")
        if len(content) > self.most_bytes:
            return _error(413, f"The file is over {self.most_bytes} bytes.")
        facts = {"bytes": len(content), "created_at": int(time.time()), "filename": name, "purpose": purpose}
        id_, status = self._keep(content), "pending" if self.slow_import else "processed"
        self._uploads[id_] = {"id": id_, "object": "file", "status": status, **facts}
        return 200, dict(self._uploads[id_])

    def _create(self, body: bytes) -> Outcome:
        try:
            order = json.loads(body)
            job = {name: order[name] for name in ("input_file_id", "endpoint", "completion_window")}
            content = self.files[job["input_file_id"]]
        except (ValueError, KeyError, TypeError):
            return _error(400, "Give an uploaded input_file_id, an endpoint and a completion_window.")
        if self._uploads.get(job["input_file_id"], {}).get("status") != "processed":
            return _error(400, "The file is not ready for a job.")
        id_ = f"batch_{next(self._numbers)}"
        job |= {"id": id_, "object": "batch", "created_at": int(time.time()), "metadata": order.get("metadata")}
        job |= {"errors": None, "output_file_id": None, "error_file_id": None, "status": "in_progress"}
        faults = input_faults(content, job["endpoint"], self.most_lines)
        queued = len(content) + sum(len(self.files.get(each["input_file_id"], b"")) for each in self._open_jobs())
        if self.most_queued_bytes is not None and queued > self.most_queued_bytes:
            faults.append({"code": "token_limit_exceeded", "message": "Too many tokens are enqueued.", "line": None})
        self.inputs[id_] = [] if faults else [json.loads(line) for line in content.splitlines()]
        job["request_counts"] = {"total": len(self.inputs[id_]), "completed": 0, "failed": 0}
        self.jobs[id_] = job
        accepted = {**job, "status": "validating"}
        if faults:
            self._fail(job, faults)
        return 200, accepted

    def _list(self, query: Mapping[str, str]) -> Outcome:
        ids = list(reversed(self.jobs))
        rest = ids[ids.index(query["after"]) + 1 :] if query.get("after") in ids else ids
        page = rest[: min(100, int(query.get("limit") or 20))]
        return 200, {"object": "list", "data": [dict(self.jobs[id_]) for id_ in page], "has_more": page != rest}

    def _run(self, job: Job, status: str, answered: int | None) -> None:
        """The results come backwards, since no order is promised. Only an expired job names what it left undone."""
        results: dict[str, list[dict[str, Any]]] = {"output_file_id": [], "error_file_id": []}
        for number, line in enumerate(self.inputs[job["id"]]):
            result = {"id": f"batch_req_{number}", "custom_id": line["custom_id"], "response": None, "error": None}
            if answered is None or number < answered:
                code, body = self._answer(line["body"], {"batch": job["id"]})
                result["response"] = {"status_code": code, "request_id": f"req_{number}", "body": body}
                results["output_file_id" if code == 200 else "error_file_id"].append(result)
            elif status == "expired":
                error = {"code": "batch_expired", "message": "The job expired before this request was run."}
                results["error_file_id"].append({**result, "error": error})
        for name, lines in results.items():
            if lines:
                job[name] = self._keep("".join(json.dumps(line) + "\n" for line in reversed(lines)).encode())
        job["request_counts"] |= {"completed": len(results["output_file_id"]), "failed": len(results["error_file_id"])}
        job["status"] = status

    def _fail(self, job: Job, faults: list[dict[str, Any]]) -> None:
        job |= {"status": "failed", "errors": {"object": "list", "data": faults}}

    def _open_jobs(self) -> list[Job]:
        return [job for job in self.jobs.values() if job["status"] in ("in_progress", "cancelling")]

    def _keep(self, content: bytes) -> str:
        id_ = f"file-{next(self._numbers)}"
        self.files[id_] = content
        return id_


def _error(status: int, message: str) -> Outcome:
    return status, {"error": {"message": message}}
