"""Wrong versions of a function, each made by one small change to its code or to its arguments."""

import ast
from copy import deepcopy
from itertools import combinations

OPERATORS = {
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add, ast.Div),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Mult,),
    ast.Pow: (ast.Mult,),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitAnd: (ast.BitOr,),
    ast.And: (ast.Or,),
    ast.Lt: (ast.LtE, ast.Gt, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.NotEq),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
#: What a loop goes over when it starts late, stops early, or runs once.
SHORTENED = ("list({})[1:]", "list({})[:-1]", "list({})[:1]", "list({})[-1:]")
#: What a learner's code may do to a list that it is given.
MISREAD = ("{}[1:]", "{}[:-1]", "{}[:2]", "{}[:4]", "list(dict.fromkeys({}))")


def mutants(exercise):
    """The code of each, by what was changed."""
    source, names = exercise.source, exercise.parameters
    [function] = ast.parse(source).body
    gives_decimals = any(isinstance(answer, float) for _, answer in exercise.cases)
    found = {}
    for node in ast.walk(function):
        for other in _in_place_of(node, names, gives_decimals):
            changed = deepcopy(function, {id(node): other})
            old = {line.strip() for line in ast.unparse(function).splitlines()}
            new = {line.strip() for line in ast.unparse(changed).splitlines()}
            change = sorted(new - old) or [f"no {min(old - new)}" if old - new else "moved"]
            found["; ".join(change)] = ast.unparse(changed)
    first_lines = [f"{a}, {b} = {b}, {a}" for a, b in combinations(names, 2)]
    for name, given in zip(names, exercise.inputs[0], strict=True):
        if isinstance(given, list | tuple):
            first_lines += [f"{name} = {form.format(name)}" for form in MISREAD]
    heading, _, body = source.partition("\n")
    return found | {line: f"{heading}\n    {line}\n{body}" for line in first_lines}


def _in_place_of(node, names, gives_decimals):
    def altered(**parts):
        return type(node)(**vars(node) | parts)

    def around(form, inner):
        return ast.parse(form.format(ast.unparse(inner)), mode="eval").body

    match node:
        case ast.BinOp(left, op, right):
            yield from (left, right, *(altered(op=each()) for each in OPERATORS[type(op)]))
        case ast.BoolOp(op, values):
            yield from (*values, *(altered(op=each()) for each in OPERATORS[type(op)]))
        case ast.Compare(ops=[op]):
            yield from (altered(ops=[each()]) for each in OPERATORS[type(op)])
            yield from (ast.Constant(True), ast.Constant(False))
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(float(value)):
            yield from (ast.Constant(value * 2), ast.Constant(value / 2))
        case ast.Name(name, ast.Load()) if name in names:
            yield from (ast.Name(other) for other in names if other != name)
        case ast.Call(args=arguments):
            yield from arguments
        case ast.For(iter=over) | ast.comprehension(iter=over):
            yield from (altered(iter=around(form, over)) for form in SHORTENED)
        case ast.Assign() | ast.Expr():
            yield ast.Pass()
        case ast.Return(value) if gives_decimals:
            yield altered(value=around("round({}, 2)", value))
