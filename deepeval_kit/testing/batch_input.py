"""Reads and validates a batch job's input file, as a provider does."""

import json
from email import policy
from email.message import Message
from email.parser import BytesParser
from typing import Any


def uploaded_file(headers: Message, body: bytes) -> tuple[str, bytes, str]:
    """The name, content and purpose in a multipart form. Each is empty if it is not there."""
    heading = f"Content-Type: {headers.get('Content-Type')}\r\n\r\n".encode()
    name, fields = "", {}
    for part in BytesParser(policy=policy.HTTP).parsebytes(heading + body).walk():
        if isinstance(content := part.get_payload(decode=True), bytes):
            fields[part.get_param("name", header="content-disposition")] = content
            name = part.get_filename() or name
    return name, fields.get("file", b""), fields.get("purpose", b"").decode()


def input_faults(content: bytes, endpoint: str, most_lines: int) -> list[dict[str, Any]]:
    faults: list[tuple[str, str, int | None]] = []
    ids, models = set(), set()
    lines = content.splitlines()
    if not 0 < len(lines) <= most_lines:
        faults.append(("too_many_tasks" if lines else "empty_file", f"Send 1 to {most_lines} requests.", None))
    for number, text in enumerate(lines, 1):
        try:
            line = json.loads(text)
            if (line["method"], line["url"]) != ("POST", endpoint):
                faults.append(("url_mismatch", "The request is not a POST to the job's endpoint.", number))
            if line["custom_id"] in ids:
                faults.append(("duplicate_custom_id", "The custom_id is used twice.", number))
            ids.add(line["custom_id"])
            models.add(line["body"]["model"])
        except (ValueError, KeyError, TypeError):
            faults.append(("invalid_json_line", "The line is not a request.", number))
    if len(models) > 1:
        faults.append(("mismatched_model", "A job may use only one model.", None))
    return [{"code": code, "message": message, "line": number} for code, message, number in faults]
