#!/usr/bin/env python3
"""Checks the JSON Schema with an independent validator: test-schema.py SCHEMA DATA_FOLDER"""

import json
import pathlib
import sys

try:
    import jsonschema
    import yaml
except ImportError as error:
    print(f"Skipped: {error}")
    sys.exit(77)

RIGHT = [
    "",
    "monsters: {name: A, abilities: fly, walks: 'no', color: '#00ff00'}",
    "monsters: [&a {name: A, hp: 2}, {<<: *a, name: B}]",
    "actors: [{monster: A, at: [1, 2], status: [hidden, asleep: 3]}]",
    "script: [wait, {cast: bolt, at: [1, 2]}, {shoot: rat}, {grant: hidden}]",
    "script: [{move: [1, 2]}, {hp: 3, actor: rat}, {roll: 4294967295, actor: rat}]",
    "expect: [{reaches: [[1, 1], [2, 2]]}, {avoids: lava}]",
]

WRONG = [
    "- a",
    "monster: []",
    "format: 99",
    "preset: none",
    "monsters: [{hp: 3}]",
    "monsters: [{name: A, hp: 0}]",
    "monsters: [{name: A, hp: many}]",
    "monsters: [{name: A, hitpoints: 3}]",
    "monsters: [{name: A, movement: sideways}]",
    "monsters: [{name: A, color: '#12'}]",
    "monsters: [{name: A, walks: perhaps}]",
    "terrain: [{name: a, blocks: [smell]}]",
    "terrain: [{name: a, ways: [{cost: 0}]}]",
    "rule_sets: [{name: a, rules: [dance]}]",
    "rule_sets: [{name: a, rules: [{when: foes}]}]",
    "rule_sets: [{name: a, rules: [{do: approach, nearest: 2}]}]",
    "rule_sets: [{name: a, rules: [{do: approach, when: [mood > 2]}]}]",
    "rule_sets: [{name: a, rules: [{do: approach, when: [hp => 2]}]}]",
    "actors: [{monster: A}]",
    "actors: [{monster: A, at: [1]}]",
    "actors: [{monster: A, at: [1, 1], status: [{asleep: 0}]}]",
    "items: [{item: a, at: [1, 1], heals: 2}]",
    "script: [jump]",
    "script: [move]",
    "script: [{hp: 0}]",
    "settings: {sight: 3}",
]

schema = json.loads(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
files = sorted(pathlib.Path(sys.argv[2]).rglob("*.yaml"))
assert files

right = {str(file): file.read_text(encoding="utf-8") for file in files}
right.update(zip(RIGHT, RIGHT))
failures = [
    f"{name}: {error.message}"
    for name, text in right.items()
    for error in validator.iter_errors(yaml.safe_load(text))
]
failures += [f"accepted: {text}" for text in WRONG if validator.is_valid(yaml.safe_load(text))]
sys.exit("\n".join(failures) or None)
