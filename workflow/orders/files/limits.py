"""Bounds on what a file may hold. Each is well above what a shop really exports."""

MB = 1024 * 1024

# A million Shopify orders take about 1 GB.
MAX_FILE_BYTES = 2048 * MB
# Room for an order of 2,000 lines in JSON, on one line or many.
MAX_LINE_CHARS = 4 * MB
# Excel holds 32,767 characters in a cell, but the notes of a Shopify order can be longer.
MAX_CELL_CHARS = 128 * 1024
MAX_COLUMNS = 1_000
MAX_ROWS = 10_000_000
HEADER_WITHIN_ROWS = 50

MAX_XLSX_BYTES = 100 * MB
MAX_XLSX_UNPACKED_BYTES = 1024 * MB
# Sheets are streamed, but shared strings and styles are held in memory.
MAX_XLSX_HELD_BYTES = 200 * MB
# Real workbooks unpack to between 5 and 30 times their size.
MAX_XLSX_RATIO = 200
MAX_XLSX_PARTS = 5_000
MAX_XLSX_ROWS = 1_048_576
MAX_XLSX_SHEETS = 250
MAX_XLSX_TEXTS = 3_000_000
# Empty ones too, as far as each row's last.
MAX_XLSX_CELLS = 50_000_000
# Styles, one row, one text, and what follows a sheet's rows are each read whole. Excel allows 65,490 styles.
MAX_XLSX_ELEMENTS_AT_ONCE = 200_000
MAX_XLSX_BYTES_AT_ONCE = 32 * MB
