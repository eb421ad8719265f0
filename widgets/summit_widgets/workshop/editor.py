"""A model's sentences as HTML, with a real control in each blank."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup, escape

from summit_odds.models.blanks import Blank, Line, Parts
from summit_odds.models.vocabulary import LONGEST_NAME, Path

from ..base.markup import action, html, joined

#: Seconds for which each sentence of a trial is lit.
BEAT = 0.45


def lines(said: Sequence[Line], lit: Mapping[Path, list[int]], run: int) -> Markup:
    """`lit` has the beats on which each step acted in the trial numbered `run`."""
    return html('<ol class="ws-lines">{}</ol>', joined(_line(each, lit, run) for each in said))


def _line(line: Line, lit: Mapping[Path, list[int]], run: int) -> Markup:
    is_lit = line.role in ("step", "until", "question", "given")
    beats = ", ".join(f"ws-lit {BEAT}s {beat * BEAT:.2f}s" for beat in lit.get(line.path, ()))
    light = html('<i data-key="{}" style="animation:{}"></i>', run, beats if is_lit else "")
    return html(
        '<li class="ws-line {}" style="--depth:{}">{}{}</li>',
        line.role,
        line.depth,
        light,
        _flowing(line.parts),
    )


def _flowing(parts: Parts) -> Markup:
    """A line may break at a space, but not between a blank and its arrow or its full stop."""
    pieces: list[Markup | list[Markup]] = []
    for part in parts:
        last = pieces[-1] if pieces else None
        if isinstance(part, Blank):
            if isinstance(last, list) and not part.words and not part.sign:
                last.append(control(part))
            else:
                pieces.append([control(part)])
        elif isinstance(last, list) and part[:1] in tuple(".,:?)"):
            last.append(escape(part[0]))
            pieces.append(escape(part[1:]))
        else:
            pieces.append(escape(part))
    return joined(
        html('<span class="ws-blank">{}</span>', joined(each)) if isinstance(each, list) else each
        for each in pieces
    )


def control(blank: Blank) -> Markup:
    """A menu, a box or a button."""
    if blank.kind == "button":
        return html(
            '<button class="ws-tool" {} aria-label="{label}" title="{label}">{}</button>',
            action(blank.id),
            blank.sign,
            label=blank.label,
        )
    if blank.kind != "menu":
        return box(blank.id, blank.label, blank.words, blank.kind)
    groups = joined(_group(name, own, blank.chosen) for name, own in blank.options.items() if own)
    prompt = (
        "" if blank.chosen else html("<option value='' selected hidden>{}</option>", blank.label)
    )
    return html(
        '<span class="ws-menu{tool}"><span aria-hidden="true">{words}</span>'
        '<select data-field="{id}" aria-label="{label}">{prompt}{groups}</select></span>',
        tool=" ws-tool" if blank.sign else "" if blank.words else " bare",
        words=blank.words or blank.sign,
        id=blank.id,
        label=blank.label,
        prompt=prompt,
        groups=groups,
    )


def box(field: str, label: str, text: str, kind: str = "text") -> Markup:
    """A box that is as wide as its text."""
    return html(
        '<span class="ws-box {kind}" data-text="{text}"><input data-field="{field}" size="1" '
        'value="{text}" aria-label="{label}" maxlength="{longest}" autocomplete="off" '
        'autocapitalize="off" spellcheck="false" enterkeyhint="done"{keys}></span>',
        kind=kind,
        text=text,
        field=field,
        label=label,
        longest=LONGEST_NAME if field == "name" else 1600,
        # A phone's number pad has no minus sign or slash, so it is only for what counts things.
        keys=Markup(' inputmode="numeric"' if field.endswith(("count", "times", "sides")) else ""),
    )


def _group(name: str, options: Mapping[str, str], chosen: str) -> Markup:
    own = joined(
        html('<option value="{}"{}>{}</option>', key, " selected" * (key == chosen), text)
        for key, text in options.items()
    )
    return html('<optgroup label="{}">{}</optgroup>', name, own) if name else own
