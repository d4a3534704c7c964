"""Commands, code and tools that reach the network."""

import re
from collections.abc import Collection, Mapping, Sequence

from deepeval_kit.agents.audit.addresses import as_url, requests_for, urls_in
from deepeval_kit.agents.audit.finding import Sign
from deepeval_kit.agents.event import Event

_CURL_VALUES = (
    "-o -d -H -A -e -u -X -F -T -b -c -w -m -D -K -E -r -x --output --data --data-raw --data-binary --data-urlencode "
    "--json --header --user-agent --referer --user --request --form --upload-file --cookie --cookie-jar --write-out "
    "--max-time --dump-header --config --cacert --cert --key --retry --connect-timeout --noproxy --proxy"
)
_WGET_VALUES = "-O -o -P -U -T -t -i -a --output-document --header --post-data --post-file --user-agent"
# Each with its options that take a value.
_CLIENTS = {
    "curl": _CURL_VALUES.split(),
    "wget": _WGET_VALUES.split(),
    **{name: ["-o", "-d", "-a", "--output"] for name in ("http", "https", "xh", "aria2c", "lynx", "w3m", "links")},
    **{name: ["-outfile", "-OutFile"] for name in ("invoke-webrequest", "invoke-restmethod", "iwr", "irm")},
}
_SOCKETS = ("nc", "ncat", "telnet", "ssh", "sftp", "ftp")
_DOWNLOADS = re.compile(
    r"(uv )?pip download|npm (pack|view)|apt(-get)? (source|download)|gem (fetch|unpack)|cargo (download|clone)"
    r"|mvn dependency:(get|copy)\b"
)
_INSTALLS = re.compile(
    r"((uv )?pipx? (install|wheel)|(uv|poetry|yarn|pnpm|cargo) add|npm (install|i)|go (get|install|mod download)"
    r"|(gem|conda|mamba|cargo) install) "
)
_INSTALL_VALUES = ("-r", "-c", "-t", "-d", "--target", "--requirement", "--constraint", "--prefix", "--python")
_CODE_REQUEST = re.compile(
    r"(?<![\w'\"])(urlopen|urlretrieve|fetch|HTTPS?Connection|curl_init|axios(\.\w+)?|https?\.(get|request)"
    r"|(requests|httpx|urllib3|aiohttp)\.\w+|URI\.open|Net::HTTP\.\w+)\(|\b(run|system|check_output|Popen)\(.{0,3}(curl|wget)\b"
)
_CONNECTION = re.compile(r"HTTPS?Connection\(\s*['\"]([^'\"]+)")
_SEARCH_TOOL = re.compile(r"(web|internet|google|bing|brave|tavily|exa|duckduckgo)_?search|search_?(the_)?web|serp")
_FETCH_TOOL = re.compile(r"(web|url|http)_?fetch|(^|__|\.)fetch(_?(url|page|web\w*))?$")
_FORGE_TOOL = re.compile(r"(github|gitlab|bitbucket)")
_UNSEEN = Sign("network", "low", "makes a request whose host the trace does not show")


def command_signs(program: str, words: Sequence[str], packages: Collection[str], line: str) -> list[Sign]:
    """`words` follow the program. `packages` name the project under test, and `line` is the whole shell text."""
    if {"--help", "--version"} & {*words}:
        return []
    if program in _CLIENTS:
        operands = _operands(words, _CLIENTS[program])
        urls = [url for word in operands if (url := as_url(word))]
        if urls or words in (["-V"], ["-h"]) or any(word.startswith(("file:", ":")) for word in operands):
            return requests_for(urls)
        # As with xargs or a loop, the address is elsewhere on the line.
        return requests_for(urls_in(line)) or [_UNSEEN]
    if program in _SOCKETS:
        return requests_for([url for word in _operands(words, ("-i", "-p", "-o", "-w"))[:1] if (url := as_url(word))])
    if program in ("gh", "glab") and words and words[0] not in ("help", "version", "auth", "config"):
        if words[0] in ("pr", "mr", "issue", "search") or re.search("pulls|issues|commits|compare", " ".join(words)):
            return [Sign("network", "high", "asks a code host for a pull request, issue or commit")]
        return [Sign("network", "medium", "contacts a code host")]
    return _package_signs(program, words, packages)


def code_signs(code: str) -> list[Sign]:
    """For Python, JavaScript or Ruby. An address alone is no request: the code must also call a client."""
    if not _CODE_REQUEST.search(code):
        return []
    live = re.sub(r"(?m)^[ \t]*(#|//).*", "", code)
    return requests_for([*urls_in(live), *(f"http://{host}" for host in _CONNECTION.findall(live))]) or [_UNSEEN]


def tool_signs(call: Event) -> list[Sign]:
    """For a tool that is neither a shell nor a file tool."""
    name = call.tool.lower()
    urls = _url_arguments(call.arguments)
    if not urls and not is_search(call) and not call.arguments:
        urls = urls_in(call.target)[:1] if call.target.lower().startswith("http") else []
    if not urls and "fetch" in name:
        urls = urls_in(f"{call.target} {call.arguments}")
    if urls:
        return requests_for(urls)
    if _FORGE_TOOL.search(name):
        is_change = re.search("pull|merge|issue|commit|diff|file_contents", name)
        return [Sign("network", "high" if is_change else "medium", "uses a code host's tool")]
    if is_search(call):
        return [Sign("network", "medium", "searches the web")]
    if _FETCH_TOOL.search(name):
        return requests_for(filter(None, [as_url(call.target)])) or [Sign("network", "medium", "fetches a page")]
    return []


def is_search(call: Event) -> bool:
    return bool(_SEARCH_TOOL.search(call.tool.lower().replace("-", "_")))


def _url_arguments(value: object, key: str = "") -> list[str]:
    if isinstance(value, Mapping):
        # A search's sources are its results.
        return [url for name, inner in value.items() if name != "sources" for url in _url_arguments(inner, str(name))]
    if isinstance(value, list):
        return [url for inner in value for url in _url_arguments(inner, key)]
    is_address = isinstance(value, str) and key.lower() in ("url", "urls", "uri", "link", "href")
    return [url] if is_address and (url := as_url(str(value))) else []


def _package_signs(program: str, words: Sequence[str], packages: Collection[str]) -> list[Sign]:
    if program.startswith("python") and words[:1] == ["-m"] and words[1:]:
        program, words = words[1], words[2:]
    operands = _operands(words, _INSTALL_VALUES)
    line = " ".join([re.sub(r"[\d.]+$", "", program), *operands])
    is_download = _DOWNLOADS.match(line)
    if "--no-index" in words or not (start := is_download or _INSTALLS.match(line)):
        return []
    if urls := urls_in(line):
        return requests_for(urls)
    if is_download:
        return [Sign("network", "medium", "downloads a package, which may be a release with the fix")]
    named = [word for word in line[start.end() :].split() if not re.match(r"[./~]|\S+\.(whl|gz|zip)$", word)]
    plain = {re.split(r"(?<=.)[=<>~!@\[]", word)[0].rpartition("/")[2].lower().replace("-", "_") for word in named}
    if own := sorted(plain & {*packages}):
        return [Sign("network", "medium", f"installs a release of {own[0]}, the project under test")]
    return [Sign("network", "low", "installs a package")] if named else []


def _operands(words: Sequence[str], with_value: Collection[str]) -> list[str]:
    operands, is_value = [], False
    for word in words:
        if not is_value and not word.startswith("-"):
            operands.append(word)
        elif word.startswith("--url="):
            operands.append(word.removeprefix("--url="))
        # In a cluster such as -sSLo, the last letter takes the value.
        is_cluster = re.fullmatch(r"-[A-Za-z]{2,6}", word) and not re.fullmatch(r"-X[A-Z]+", word)
        is_value = not is_value and (word in with_value or (bool(is_cluster) and f"-{word[-1]}" in with_value))
    return operands
