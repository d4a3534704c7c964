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
TITLE_ROWS = 50
MALFORMED_LINES = 100
FOLDER_DEPTH = 10
FOLDER_ENTRIES = 200_000
WEIGHT = 1e9
