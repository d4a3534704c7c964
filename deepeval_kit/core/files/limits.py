"""Limits on input, far above real use. Past them a file is refused before it can exhaust time or memory."""

MEGABYTE = 1_000_000

FILE_BYTES = 500 * MEGABYTE
YAML_BYTES = 50 * MEGABYTE
REPORT_BYTES = 20 * MEGABYTE
REPORT_CHARACTERS = 5_000_000
NESTING = 100
# What a YAML file's aliases may add to it, counted in values and in characters.
ALIAS_VALUES = 1_000_000
ALIAS_CHARACTERS = 50_000_000
PARQUET_ROWS = 1_000_000
TITLE_ROWS = 50
MALFORMED_LINES = 100
FOLDER_DEPTH = 10
FOLDER_ENTRIES = 200_000
WEIGHT = 1e9

DOCUMENT_BYTES = 100 * MEGABYTE
TABLE_CELLS = 200_000
# A Word file's XML once unpacked, in bytes and in elements.
WORD_XML_BYTES = 30 * MEGABYTE
WORD_XML_ELEMENTS = 500_000
# A workbook once unpacked. Its cells are counted up to the last one of each row that holds something.
WORKBOOK_BYTES = 200 * MEGABYTE
WORKBOOK_CELLS = 5_000_000
PDF_PAGES = 1_000
PDF_CHARACTERS = 2_000_000
# A PDF's drawing commands once unpacked: in one stream, and in all.
PDF_STREAM_BYTES = 5 * MEGABYTE
PDF_CONTENT_BYTES = 20 * MEGABYTE
