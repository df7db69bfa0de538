"""What the commands do before any statistic, for tables that a test has made."""

import polars as pl

from face_eval.analysis.metrics import channel_metrics
from face_eval.experiments.registry import SCHEMA, gradings, sections, with_statistics
from face_eval.report.build import write_report
from face_eval.scorers.grader import Panel
from face_eval.scorers.spec import parse_graders
from face_eval.store.grading.regrade import grade_with
from face_eval.store.table.conform import combine, conform


def conformed(frame):
    return conform(frame, SCHEMA)


def combined(frames):
    return combine([conformed(frame) for frame in frames], SCHEMA)


def checked(frame, protocol="default"):
    return with_statistics(conformed(frame), protocol)


def report_on(frame, out_dir, protocol="default", **options):
    return write_report(checked(frame, protocol), sections(), out_dir, **options)


def by_channel_only(frame, names):
    return pl.concat(channel_metrics(run, names) for run in checked(frame).runs)


def panel_of(judge, monitor):
    return Panel(parse_graders(judge, [monitor]), gradings())


def grade_logs(logs, judge, monitor):
    return grade_with(panel_of(judge, monitor), logs, SCHEMA)
