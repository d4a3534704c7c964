"""Parquet, in which Hugging Face serves data sets. A row's number stands for its line."""

from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.node import Node, Numeral, Source
from deepeval_kit.core.files.text import access_problem, clean_text, shown

_MOST_ROWS_AT_ONCE = 1_000


def read_parquet(path: Path) -> list[Node]:
    file = shown(path)
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError:
        remedy = "Run `pip install '.[parquet]'` in a clone, or save the rows as JSON Lines."
        raise InputError(Problem(file, "reading Parquet needs pyarrow", remedy)) from None
    try:
        stream = path.open("rb")
    except OSError as error:
        raise InputError(access_problem(path, error)) from None
    try:
        with stream, pyarrow.parquet.ParquetFile(stream) as table:
            size = sum(table.metadata.row_group(group).total_byte_size for group in range(table.num_row_groups))
            if size > limits.FILE_BYTES or table.metadata.num_rows > limits.PARQUET_ROWS:
                raise _too_large(file)
            # A repeated value is stored once, so the size above is only a floor, and one row may have all of it.
            at_once = min(limits.FILE_BYTES // max(size, 1), _MOST_ROWS_AT_ONCE)
            batches, unpacked = [], 0
            for batch in table.iter_batches(at_once, use_threads=False):
                if (unpacked := unpacked + batch.nbytes) > limits.FILE_BYTES:
                    raise _too_large(file)
                batches.append(batch)
            rows = [row for batch in batches for row in batch.to_pylist()]
    except (pyarrow.ArrowException, OSError, ValueError):
        remedy = "Download it again. A Git LFS pointer needs `git lfs pull`."
        raise InputError(Problem(file, "this is not a whole Parquet file", remedy)) from None
    return [Node(_as_typed(row), Source.on_line(file, number)) for number, row in enumerate(rows, 1)]


def _too_large(file: str) -> InputError:
    most = f"{limits.FILE_BYTES // limits.MEGABYTE} MB or {limits.PARQUET_ROWS:,} rows"
    return InputError(Problem(file, f"the table is past the limit of {most}", "Keep the rows that you need."))


def _as_typed(value: object) -> object:
    """As the JSON reader would give it."""
    if isinstance(value, dict):
        return {str(key): _as_typed(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(inner) for inner in value]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        return Numeral(str(value).replace("nan", "NaN"))
    return clean_text(value.decode(errors="replace") if isinstance(value, bytes) else str(value))
