"""The file paths that a text mentions, as it spells them."""

import re
from collections.abc import Collection, Iterator, Mapping

# A name with no folder is taken for a file only with one of these endings, or `os.path` would be one.
_KNOWN_ENDINGS = (
    "py pyi pyx pxd ipynb js jsx mjs cjs ts tsx vue svelte go mod rs java kt kts scala gradle groovy rb php c h cc cpp "
    "hpp cxx cs swift dart lua jl ex exs erl hs ml zig sh bash ps1 bat sql proto tf html css scss md rst txt tex json "
    "jsonl yaml yml toml ini cfg conf xml csv tsv lock properties cmake"
)
_KNOWN_NAMES = (
    "Makefile Dockerfile Gemfile Rakefile Jenkinsfile Pipfile Procfile MANIFEST.in go.sum .gitignore .gitattributes "
    ".dockerignore .editorconfig .env .eslintrc .babelrc .prettierrc .npmrc .flake8 .pylintrc .coveragerc"
)
_ENDINGS, _NAMES = frozenset(_KNOWN_ENDINGS.split()), frozenset(_KNOWN_NAMES.split())
_NOT_A_FILE = re.compile(
    r"(self|this|cls)\..*|(request|response|req|res|resp|r)\.json|(Node|Next|Vue|React|Nuxt|Express|D3|Three)\.js"
)
_ENDING = re.compile(r"\.(?!\d+$)[A-Za-z0-9]{1,10}$")
_HOST = re.compile(r"[\w.-]+\.(com|org|net|io|dev|edu|gov|ai|in)/")

_WINDOWS_PATH = re.compile(r"(?<!\w)[A-Za-z]:(?=\\++[\w.-]++\\)((?:\\++[\w.@+-]++)+)")
_NOISE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|\\u001b\[[0-9;]*m|(?<!\\)\\++[nrt]")
_URL = re.compile(r"(?<![\w+.-])(?:(?!file:)[A-Za-z][\w+.-]{1,15}://|git@)[^\s<>\"'`)\]]*")
_DIFF_SIDE = re.compile(r"(?:(?<=--- )|(?<=\+\+\+ )|(?<=--git ))[ab]/(?:(\S+) b/)?")
_WORD = re.compile(r"[\w./@+~*$-]++(\()?")
_PATH_KEYS = frozenset({"file_path", "filePath", "path", "notebook_path", "target_file", "filename", "file"})


def paths_in(text: str, names: Collection[str] = ()) -> Iterator[str]:
    """In order, without line numbers or a diff's `a/` and `b/`. `names` count as files whatever they end in."""
    if "\\" in text or "\x1b" in text:
        text = _WINDOWS_PATH.sub(lambda found: re.sub(r"\\+", "/", found[1]), text)
        text = _NOISE.sub(lambda found: " " if found[0][-1] in "nrt" else "", text).replace("\\/", "/")
    text = _DIFF_SIDE.sub(lambda found: f"{found[1] or ''} ", _URL.sub(" ", text.replace("file://", "")))
    for found in _WORD.finditer(text):
        word = found[0].rstrip("(").rstrip(".").lstrip("+-")
        if word.startswith("**") and word.endswith("**"):
            word = word.strip("*")
        is_call = bool(found[1]) and "/" not in word
        if not is_call and _is_file(word, names):
            yield word


def paths_in_arguments(value: object, names: Collection[str] = (), key: str = "") -> Iterator[str]:
    """A path argument is taken whole, since it may hold spaces, brackets or backslashes."""
    if isinstance(value, Mapping):
        for inner_key, inner in value.items():
            yield from paths_in_arguments(inner, names, inner_key)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from paths_in_arguments(inner, names, key)
    elif isinstance(value, str) and key in _PATH_KEYS and "\n" not in value and "://" not in value:
        if _is_file(path := with_slashes(value), names):
            yield path
    elif isinstance(value, str):
        yield from paths_in(value, names)


def with_slashes(path: str) -> str:
    return re.sub(r"^[A-Za-z]:(?=/)", "", path.strip().replace("\\", "/"))


def _is_file(word: str, names: Collection[str]) -> bool:
    folder, _, name = word.rpartition("/")
    if "*" in word or _HOST.match(word):
        return False
    if name in _NAMES or (name in names and (bool(folder) or not name.islower() or "." in name)):
        return True
    if folder:
        return bool(_ENDING.search(name))
    stem, _, ending = name.rpartition(".")
    return bool(stem) and ending in _ENDINGS and not _NOT_A_FILE.fullmatch(name)
