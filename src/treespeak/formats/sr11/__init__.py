"""The shallow trees and deep graphs of SR'11: section 2.2.6 of the task's instructions."""

from treespeak.formats.sr11.align import parse_alignment
from treespeak.formats.sr11.read import looks_like_sr11, parse_record, split_records
from treespeak.formats.sr11.write import format_record

__all__ = ["format_record", "looks_like_sr11", "parse_alignment", "parse_record", "split_records"]
