"""Reading users' text, YAML and JSONL files, with errors that name the file and the field or line."""

from face_eval.core.files.json_files import json_lines, parse_json
from face_eval.core.files.models import (
    Document,
    FieldName,
    Label,
    Location,
    Name,
    Record,
    Text,
    dotted,
    validate,
)
from face_eval.core.files.problems import FileProblems, ProblemList
from face_eval.core.files.text import PACKAGE_DIR, files_in, one_path, read_text, reading
from face_eval.core.files.yaml_files import load_yaml, read_yaml

__all__ = [
    "PACKAGE_DIR",
    "Document",
    "FieldName",
    "FileProblems",
    "Label",
    "Location",
    "Name",
    "ProblemList",
    "Record",
    "Text",
    "dotted",
    "files_in",
    "json_lines",
    "load_yaml",
    "one_path",
    "parse_json",
    "read_text",
    "read_yaml",
    "reading",
    "validate",
]
