"""Asks the real Beancount and beanquery. Reads [{ledger, queries}] as JSON, and writes [{errors, answers}]."""
import functools
import json
import sys
from decimal import Decimal

import beanquery
from beancount import loader

parsed = functools.cache(beanquery.parser.parse)


def cell(value):
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, (set, frozenset)):
        return "frozenset({%s})" % ", ".join(map(repr, sorted(value))) if value else "frozenset()"
    return str(value)


def answer(connection, query):
    try:
        cursor = connection.execute(parsed(query))
        rows = [[cell(value) for value in row] for row in cursor.fetchall()]
        return {"columns": [column.name for column in cursor.description], "rows": rows}
    except Exception:
        return None


def judge(case):
    try:
        entries, errors, options = loader.load_string(case["ledger"])
    except Exception:
        return None
    connection = beanquery.connect("beancount:", entries=entries, errors=errors, options=options)
    return {
        "errors": [{"line": error.source["lineno"], "type": type(error).__name__} for error in errors],
        "answers": [] if errors else [answer(connection, query) for query in case["queries"]],
    }


json.dump([judge(case) for case in json.load(sys.stdin)], sys.stdout)
