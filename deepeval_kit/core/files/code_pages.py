"""Text in the encodings that came before Unicode.

Statistical detection misreads short texts, in which a few characters are all the evidence there is. So Western and
Chinese text are recognised by the shape of their words, and charset-normalizer decides only the rest.
"""

import re

_SAMPLE = 65_536
_FEWEST_TO_DETECT = 12
_OTHER_ENCODINGS = [
    "gb18030", "cp950", "cp932", "euc_jp", "cp949", "cp874", "koi8_r", "cp866", "iso8859_2",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257",
]  # fmt: skip
_LOWER, _UPPER = "a-zß-öø-ÿœšž", "A-ZÀ-ÖØ-ÞŒŠŽŸ"
_LETTER = _LOWER + _UPPER
_ODDITY = re.compile(
    rf"""[\ufffd¤¦¨¯¸ˆ˜]                                    # Signs that prose hardly uses.
    | ([¡-ÿ])(?!\1)[¡-ÿ]{{3}} | ¡[^\x00-\x7f¡¿ÁÉÍÓÚ]        # Two-byte characters, read a byte at a time.
    | [{_LOWER}][À-ÖØ-ÞŒŠŽŸ]                                # A capital inside a word.
    | [{_LETTER}][¡-¬°±³¶¹º¼-¿‚„†‡‰‹›](?=[{_LETTER}])       # A sign inside a word.
    """,
    re.VERBOSE,
)
_ACCENTED = re.compile("[ß-öø-ÿœšž]")
_TYPICAL = re.compile("[ß-öø-ÿ’“”–—]")
_ALPHABETS = ("àâçèéêëîïôùûüÿœ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäöæøé", "áðéíóúýþæö", "àçèéíïòóúü")
_GB_CHARACTER = re.compile(rb"[\x81-\xfe](?:[0-9][\x81-\xfe][0-9]|.)", re.DOTALL)
# Punctuation, Greek letters and the 3,755 commonest characters.
_COMMON_IN_GB = re.compile(rb"[\xa1-\xa3\xa6\xb0-\xd7][\xa1-\xfe]|[\xa8\xa9].", re.DOTALL)


def decode_code_page(data: bytes) -> str | None:
    """Decode text that is not Unicode. None if no reading is convincing."""
    encoding = _choose(data)
    return data.decode(encoding, "replace") if encoding else None


def _choose(data: bytes) -> str | None:
    sample = b"\n".join(line for line in data.split(b"\n") if not line.isascii())[:_SAMPLE]
    western = sample.decode("cp1252", "replace")
    oddness = _oddness(western)
    if oddness <= 0.03 and _fits_an_alphabet(western):
        return "cp1252"
    if _is_simplified_chinese(sample):
        return "gb18030"
    if oddness > 0.15 and (encoding := _other_western(sample)):
        return encoding
    # English with a stray sign or two gives a detector nothing to go on.
    is_sparse = _beyond_ascii(western) < len(data) / 100 and not re.search("[¡-ÿ]{4}|\ufffd", western)
    if is_sparse:
        return "cp1252"
    detected = _detect(data) if _beyond_ascii(western) >= _FEWEST_TO_DETECT else None
    return detected or ("cp1252" if oddness <= 0.03 else None)


def _beyond_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))


def _oddness(text: str) -> float:
    """Places that no Western text would have, for each character beyond ASCII."""
    return len(_ODDITY.findall(text)) / max(_beyond_ascii(text), 1)


def _fits_an_alphabet(text: str) -> bool:
    """Czech or Turkish read as Windows-1252 has the shape of words, with accents that no one language has."""
    accents = _ACCENTED.findall(text)
    if len(accents) < max(30, len(text) / 25):
        return True
    return any(sum(map(alphabet.__contains__, accents)) >= 0.9 * len(accents) for alphabet in _ALPHABETS)


def _other_western(sample: bytes) -> str | None:
    """Excel also saves "CSV (Macintosh)" and "CSV (MS-DOS)"."""
    readings = {encoding: sample.decode(encoding) for encoding in ("mac_roman", "cp850")}
    typical = {
        encoding: len(_TYPICAL.findall(text))
        for encoding, text in readings.items()
        if _oddness(text) <= 0.03 and len(text.encode("cp1252", "ignore")) == len(text)
    }
    best = max(typical, key=typical.__getitem__, default=None)
    return best if best and typical[best] > _beyond_ascii(readings[best]) / 2 else None


def _is_simplified_chinese(sample: bytes) -> bool:
    if "\ufffd" in sample.decode("gb18030", "replace")[:-3]:
        return False
    characters = _GB_CHARACTER.findall(sample)
    if any(len(character) == 4 and character[0] <= 0x84 for character in characters):
        return True  # No other encoding has these.
    common = [character for character in characters if _COMMON_IN_GB.fullmatch(character)]
    # Korean uses the same bytes as the first three fifths of the Chinese characters, and never the rest.
    leads = [character[0] for character in common if character[0] >= 0xB0]
    is_korean = len(leads) > 4 and max(leads) <= 0xC8
    return len(common) >= 0.9 * len(characters) > 0 and not is_korean


def _detect(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_OTHER_ENCODINGS, preemptive_behaviour=False).best()
    return best.encoding if best else None
