"""Finds a set's files on disk, and downloads them when asked to."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import IO

import httpx

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.limits import MEGABYTE
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.public_sets.descriptor import PublicSet
from deepeval_kit.core.public_sets.examples import Examples
from deepeval_kit.core.public_sets.reading import read_examples

_SECONDS_OF_SILENCE = 60


def load_examples(public: PublicSet, data_dir: Path | None, download: bool, notify: Callable[[str], None]) -> Examples:
    """From `data_dir`, or else the cache. Files that are there already are never downloaded again."""
    folder = data_dir or cache_folder()
    for root in (folder, folder / public.name):
        if all((root / name).is_file() for name in public.files):
            return read_examples(public, [root / name for name in public.files], plain=False)
    if (folder / public.plain_file).is_file():
        return read_examples(public, [folder / public.plain_file], plain=True)
    if not download:
        remedy = (
            f"Add --download to fetch it from {public.publisher} (licence: {public.licence}), "
            f"or give --data-dir a copy of that repository, or a folder that holds {public.plain_file}."
        )
        raise InputError(Problem(shown(folder), f"the files of {public.name} are not here", remedy))
    notify(f"Downloading {public.name} from {public.publisher} to {folder / public.name}. Licence: {public.licence}.")
    with httpx.Client(follow_redirects=True, timeout=_SECONDS_OF_SILENCE) as client:
        for name in public.files:
            if not (folder / public.name / name).is_file():
                _download(client, public, name, folder / public.name / name)
    return read_examples(public, [folder / public.name / name for name in public.files], plain=False)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "deepeval-kit")


def _download(client: httpx.Client, public: PublicSet, name: str, target: Path) -> None:
    """The file appears whole or not at all."""
    url = f"{public.download_from}/{name}"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            partial = Path(scratch, target.name)
            with client.stream("GET", url) as response, partial.open("wb") as file:
                fault = _save(response, file, public.most_megabytes)
            if not fault:
                partial.replace(target)
    except httpx.HTTPError as error:
        fault = f"it could not be downloaded ({str(error) or type(error).__name__})"
    except OSError as error:
        message = f"it cannot be written ({error.strerror})"
        raise InputError(Problem(shown(target), message, "Name another folder with --data-dir.")) from None
    if fault:
        raise InputError(Problem(url, fault, f"Try again, or copy {public.publisher} yourself and use --data-dir."))


def _save(response: httpx.Response, file: IO[bytes], most_megabytes: float) -> str:
    """What was wrong with the reply, if anything."""
    if response.status_code != httpx.codes.OK:
        return f"the server answered {response.status_code}"
    # A proxy's log-in page would otherwise be cached as the data.
    if "html" in response.headers.get("content-type", ""):
        return "the server sent a web page, not the data"
    for chunk in response.iter_bytes():
        if file.tell() + len(chunk) > most_megabytes * MEGABYTE:
            return f"it is larger than the {most_megabytes:g} MB expected at most"
        file.write(chunk)
    return ""
