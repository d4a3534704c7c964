"""Text in the encodings that came before Unicode.

Statistical detection misreads short Western text, in which a few accents are all the evidence there is. So
Windows-1252 is taken whenever it gives plausible words, and charset-normalizer decides only the rest.
"""

import re

_SAMPLE = 65_536
_OTHER_ENCODINGS = [
    "gb18030", "cp950", "cp932", "euc_jp", "cp949", "cp874", "koi8_r", "cp866", "iso8859_2",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "utf_16_le", "utf_16_be",
]  # fmt: skip
_LOWER, _UPPER = "a-zß-öø-ÿœšž", "A-ZÀ-ÖØ-ÞŒŠŽŸ"
_LETTER = _LOWER + _UPPER
_ODDITY = re.compile(
    rf"""[\ufffd¤¦¨¯¸ƒˆ˜]
    | [À-ÖØ-öø-ÿ]{{4}} | [À-ÖØ-Þ][¡-©¬¯-±µ-º¼-¿×÷] | ¡[^\x00-\x7f¡¿ÁÉÍÓÚ] | [£¥][^\x00-\x7f\xa0€£¥]
    | (?<=[{_LOWER}])[À-ÖØ-ÞŒŠŽŸ] | [À-ÖØ-Þ]{{2}}(?=[{_LOWER}])
    | (?<=[{_LETTER}])[¡-¬°-³¶¹º¼-¿‚„†‡‰‹›](?=[{_LETTER}])""",
    re.VERBOSE,
)
_ACCENTED = re.compile("[ß-öø-ÿœšž]")
_ALPHABETS = ("àâçèéêëîïôùûüÿœ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäöæøé", "áðéíóúýþæö", "àçèéíïòóúü")


def decode_code_page(data: bytes) -> str | None:
    """Decode text that is not Unicode. None if no reading is convincing."""
    sample = b"\n".join(line for line in data.split(b"\n") if not line.isascii())[:_SAMPLE]
    western = sample.decode("cp1252", "replace")
    plausible = _is_plausible(western)
    if plausible and _fits_an_alphabet(western):
        return data.decode("cp1252", "replace")
    # Excel on a Mac saves CSV this way.
    if not plausible and _is_plausible(mac := sample.decode("mac_roman")) and _is_latin_1(mac):
        return data.decode("mac_roman")
    encoding = _detect(data) or ("cp1252" if plausible else None)
    return data.decode(encoding, "replace") if encoding else None


def _is_plausible(text: str) -> bool:
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return len(_ODDITY.findall(text)) <= beyond_ascii / 30


def _is_latin_1(text: str) -> bool:
    return b"?" not in text.replace("?", "").encode("cp1252", "replace")


def _fits_an_alphabet(text: str) -> bool:
    """Czech or Turkish read as Windows-1252 has the shape of words, with accents that no one language has."""
    accents = _ACCENTED.findall(text)
    if len(accents) < max(30, len(text) / 25):
        return True
    return any(sum(map(alphabet.__contains__, accents)) >= 0.9 * len(accents) for alphabet in _ALPHABETS)


def _detect(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_OTHER_ENCODINGS, preemptive_behaviour=False).best()
    return best.encoding if best else None
