"""How dates and times of day are written in English."""

import re

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
DATE = re.compile(
    rf"\b(?:\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?[/.-]\d\d?[/.-]\d{{4}}|\d\d?/\d\d?/\d\d\b"
    rf"|{_DAY} (?:of )?{MONTH}(?:,? \d{{4}})?|{MONTH} {_DAY}(?:,? \d{{4}})?|{MONTH} \d{{4}})(?<!\.)",
    re.IGNORECASE,
)
TIME = re.compile(r"\b(?:\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?|\d\d? ?[ap]m\b)", re.IGNORECASE)
