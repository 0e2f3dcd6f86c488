"""Compile a rule's expression, written in a small part of Python's syntax, into plain data.

Nothing is executed: `Scope` evaluates the result.
"""

from __future__ import annotations

import ast
from typing import Any, TypeAlias

Expression: TypeAlias = Any
"""A constant, or a list of an operation's name and its operands."""

FUNCTIONS = (
    "len",
    "min",
    "max",
    "position",
    "entry",
    "only",
    "like",
    "under",
    "scaled",
    "numbers",
    "refuse",
)
_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Eq: "==",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.And: "and",
    ast.Or: "or",
}
_NEGATED: dict[type, str] = {ast.NotEq: "==", ast.NotIn: "in"}
_CONSTANTS = {"true": True, "false": False, "null": None}


def compile_expression(source: object) -> Expression:
    """Text is an expression; YAML's numbers, booleans and null stand for themselves."""
    if not isinstance(source, str):
        return source
    return _tree(ast.parse(f"({source})", mode="eval").body)


def _tree(node: ast.expr) -> Expression:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.Name() | ast.Attribute():
            return ["name", ast.unparse(node)]
        case ast.List(items):
            return ["list", *map(_tree, items)]
        case ast.UnaryOp(ast.Not(), operand):
            return ["not", _tree(operand)]
        case ast.IfExp(test, body, otherwise):
            return ["if", *map(_tree, (test, body, otherwise))]
        case ast.Subscript(whole, index):
            return ["at", _tree(whole), _tree(index)]
        case ast.BoolOp(operator, operands):
            return [_OPERATORS[type(operator)], *map(_tree, operands)]
        case ast.Compare(left, [operator], [right]) if type(operator) in _NEGATED:
            return ["not", [_NEGATED[type(operator)], _tree(left), _tree(right)]]
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]) if (
            type(operator) in _OPERATORS
        ):
            return [_OPERATORS[type(operator)], _tree(left), _tree(right)]
        case ast.Call(ast.Name(name), operands, []) if name in FUNCTIONS:
            return [name, *map(_tree, operands)]
    raise ValueError(f"a family rule cannot say: {ast.unparse(node)}")
