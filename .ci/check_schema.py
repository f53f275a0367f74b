"""Validates IL files against the JSON Schema, as an editor would: check_schema.py SCHEMA FILE..."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def with_text_keys(node: object) -> object:
    """YAML reads the pattern `0` as a number, but the keys of JSON are text."""
    if isinstance(node, dict):
        return {str(key): with_text_keys(value) for key, value in node.items()}
    return [with_text_keys(item) for item in node] if isinstance(node, list) else node


schema = json.loads(Path(sys.argv[1]).read_text())
for name in sys.argv[2:]:
    jsonschema.validate(with_text_keys(yaml.safe_load(Path(name).read_text())), schema)

misspelt = {"globals": [{"main = lambda (w)": ["retrun w"]}]}
assert not jsonschema.Draft7Validator(schema).is_valid(misspelt)
