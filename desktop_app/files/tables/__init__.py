"""Tables as people save them, turned into points.

`read_table` and `read_pasted` find the columns; `to_points` gives each its part.
"""

from desktop_app.files.tables.conversion import Imported, to_points
from desktop_app.files.tables.reading import read_pasted, read_table
from desktop_app.files.tables.table import Choices, Column, Kind, Table

__all__ = [
    "Choices",
    "Column",
    "Imported",
    "Kind",
    "Table",
    "read_pasted",
    "read_table",
    "to_points",
]
