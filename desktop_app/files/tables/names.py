"""Words that tell what a column or a row is for."""

import re

from desktop_app.files.tables.cells import folded

_CLASS = re.compile(r"(.*[ _.-])?(class|label)|classes|labels|category|species|类别|标签|分类|种类")
_TARGET = re.compile(r"target|outcome|response|diagnosis|目标|目标值|因变量")
_ID = re.compile(r"(.*[ _.-])?id|id[ _.-].*|#|№|idx|rowid|rownames|unnamed: 0|.*(编号|序号|学号)")
_CAMEL_ID = re.compile(r".*([a-z]I[Dd]|[^\x00-\x7f](ID|id))")
_MAYBE_ID = re.compile(r"(.*[ _.-])?(no|nr|number)\.?|index|row|obs|sample|lp\.?")
_TOTAL = re.compile(r"(grand |sub)?totals?|sum|summe|gesamt|合计|总计|小计|总和")
_AVERAGE = re.compile(r"average|avg|mean|median|min|max|std|sd|count|平均|平均值|平均分|均值")
_UNIT = re.compile(
    r"[(\[（].*[)\]）]|[kcmµμn]?(m|g|l|s)[²³23]?(/\w+)?|%|°[cf]?|℃|[$€£¥元]|units?|text|usd|eur"
    r"|years?|days?|h|min|in|ft|lbs?|厘米|米|千克|公斤|克|岁|分"
)


def names_classes(name: str) -> bool:
    return bool(_CLASS.fullmatch(folded(name)))


def names_label(name: str) -> bool:
    return names_classes(name) or bool(_TARGET.fullmatch(folded(name)))


def names_id(name: str) -> bool:
    return bool(_ID.fullmatch(folded(name)) or _CAMEL_ID.fullmatch(name))


def may_name_id(name: str) -> bool:
    """These also name measurements, such as NO and Index, so the values have to agree."""
    return bool(_MAYBE_ID.fullmatch(folded(name)))


def names_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(folded(cell).rstrip(":")))


def names_statistic(cell: str) -> bool:
    return bool(_AVERAGE.fullmatch(folded(cell).rstrip(":")))


def names_unit(cell: str) -> bool:
    return bool(_UNIT.fullmatch(folded(cell)))
