"""The spec's JSON Schema, for editors. It comes from the very keys that the loader reads."""

import json

from grader.formats.spec.keys import read_spec

SCHEMA_FILE = "tests.schema.json"


def schema_text() -> str:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A grader spec"}
    return json.dumps({**head, **read_spec.schema}, indent=1) + "\n"
