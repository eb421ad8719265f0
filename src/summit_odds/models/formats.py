"""A model as JSON, and packed into a link. Reading one runs nothing, and trusts nothing."""

import base64
import binascii
import json
import re
import zlib
from dataclasses import MISSING, fields
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from .._checks import quoted
from ..errors import UserError
from ..probability.exact import simplest
from .vocabulary import DEEPEST, Model, Node

VERSION = 1
#: Characters of JSON.
LONGEST = 40_000
#: Characters of a link's code. Web servers commonly refuse an address of over 8,000.
LONGEST_CODE = 7000
_TAGS = {kind.__name__.lower(): kind for kind in Node.__subclasses__()}
_DAMAGED = "This link is damaged or cut short. Ask for it again, and copy the whole of it."


def to_json(model: Model) -> dict[str, Any]:
    """Plain JSON. A part is `{"is": its kind, ...}`, less the fields that have their defaults."""
    return {"version": VERSION, **_written(model)}


def from_json(data: object) -> Model:
    """The model that `to_json` wrote."""
    if not isinstance(data, dict) or type(version := data.get("version")) is not int:
        raise UserError("That is not a workshop model.")
    if version != VERSION:
        raise UserError("That model is from a newer Summit Odds. Ask for this one to be updated.")
    model: Model = _read({k: v for k, v in data.items() if k != "version"}, Model, "model", 0)
    return model


def to_code(model: Model) -> str:
    """What follows `?model=` in a link."""
    text = json.dumps(to_json(model), separators=(",", ":"), ensure_ascii=False).encode()
    # The 0 is there because chat programs drop a final - or _ from a link.
    code = base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=") + "0"
    if len(text) > LONGEST or len(code) > LONGEST_CODE:
        raise UserError("This model is too large for a link. Use fewer or shorter labels.")
    return code


def from_link(link: str) -> Model:
    """The model in a link, or in just its code."""
    if not isinstance(link, str):
        raise UserError(f"A model's link is text, not {quoted(link)}.")
    if len(link) > 2 * LONGEST_CODE:
        raise UserError(f"A model's link has at most {LONGEST_CODE:,} characters.")
    found = re.search(r"(?:^|[?&]model=)([\w-]+)0(?:$|[&#.,)>])", "".join(link.split()), re.ASCII)
    if not found:
        is_cut = "model=" in link
        raise UserError(_DAMAGED if is_cut else "That is not a link to a workshop model.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(found[1] + "=="), LONGEST + 1)
        if len(text) > LONGEST:
            raise UserError(f"The model in this link is over the limit of {LONGEST:,} characters.")
        data = json.loads(text) if unpacker.eof else None
    except UserError:
        raise
    except (binascii.Error, zlib.error, ValueError, RecursionError):
        data = None
    if data is None:
        raise UserError(_DAMAGED)
    return from_json(data)


def _written(part: Any) -> Any:
    if isinstance(part, Node):
        every = ((f, getattr(part, f.name)) for f in fields(part))  # type: ignore[arg-type]
        said = {field.name: _written(value) for field, value in every if value != field.default}
        return {"is": type(part).__name__.lower(), **said}
    if isinstance(part, Fraction):
        return {"over": [part.numerator, part.denominator]}
    return [_written(each) for each in part] if isinstance(part, tuple) else part


_hints = cache(get_type_hints)


def _read(data: Any, hint: Any, what: str, depth: int) -> Any:
    if depth > DEEPEST + 2:
        raise UserError("There are too many parts one inside another.")
    if get_origin(hint) is Literal:
        if isinstance(data, str) and data in get_args(hint):
            return data
    elif get_origin(hint) is tuple:
        if isinstance(data, list):
            return tuple(_read(each, get_args(hint)[0], what, depth + 1) for each in data)
    else:
        allowed = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
        match data:
            case {"over": [int(top), int(bottom)]} if Fraction in allowed and bottom > 0:
                return simplest(Fraction(top, bottom))
            case {"is": str(tag)} if _TAGS.get(tag) in allowed:
                return _node(data, _TAGS[tag], depth)
        if type(data) in allowed and type(data) in (int, str, bool, NoneType):
            return data
    raise UserError(f"The model is damaged: {quoted(data)} can't be its {what}.")


def _node(data: dict[str, Any], kind: Any, depth: int) -> Node:
    hints, given = _hints(kind), {name: value for name, value in data.items() if name != "is"}
    required = {field.name for field in fields(kind) if field.default is MISSING}
    for name in sorted(required - given.keys()):
        raise UserError(f"The model is damaged: a {data['is']} has no {name}.")
    for name in sorted(given.keys() - hints.keys()):
        raise UserError(f"The model is damaged: a {data['is']} can't have {quoted(name)}.")
    node: Node = kind(**{n: _read(value, hints[n], n, depth + 1) for n, value in given.items()})
    return node
