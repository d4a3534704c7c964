"""Assemble a page as one file, which may run its own script and make no request."""

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

ASSETS = Path(__file__).parent / "assets"
_SHARED_STYLES = ("shared/colours.css", "shared/controls.css", "shared/prose.css")
_SHARED_SCRIPTS = ("shared/elements.js", "shared/marks.js", "shared/theme.js")


def render_page(
    template: str,
    *,
    title: str,
    data: object,
    styles: Sequence[str],
    scripts: Sequence[str],
    blocks: Sequence[str] = (),
) -> str:
    """Paths are relative to `assets`. The scripts share one scope, in order, and find `data` in `pageData`.

    `blocks` are in base64. They come last, and the scripts start without waiting for the browser to read them.
    """
    style = _join(*_SHARED_STYLES, *styles)
    script = _join(*_SHARED_SCRIPTS, *scripts)
    policy = (
        f"default-src 'none'; script-src {_hash_source(script)}; style-src {_hash_source(style)}; "
        "base-uri 'none'; form-action 'none'"
    )
    environment = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, undefined=StrictUndefined)
    page = environment.get_template(template)
    return page.render(title=title, policy=policy, style=style, script=script, data=_script_json(data), blocks=blocks)


def _join(*paths: str) -> str:
    return "\n".join((ASSETS / path).read_text(encoding="utf-8") for path in paths)


def _hash_source(code: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def _script_json(data: object) -> str:
    """JSON that cannot end its script element, and that UTF-8 can encode even if a text has half a surrogate pair."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.replace("</", "<\\/").replace("<!", "\\u003c!").encode(errors="backslashreplace").decode()
