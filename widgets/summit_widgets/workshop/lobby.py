"""What is shown in place of the benches: the start page, and a problem's question."""

from collections.abc import Mapping

from markupsafe import Markup

from summit_odds.models import GALLERY
from summit_odds.models.editing import THINGS
from summit_odds.models.gallery import Problem
from summit_odds.models.games.gallery import GAMES
from summit_odds.models.pictures import STALL, picture
from summit_odds.models.shelf import Shelf

from ..base.markup import action, html, joined
from .views import guess_form

STARTS = {
    "bag": "Bag", "die": "Dice", "coin": "Coin", "spinner": "Spinner", "pack": "Cards",
    "numbers": "Numbers", "range": "Range",
}  # fmt: skip


def start_page(shelf: Shelf, is_second: bool) -> Markup:
    """Things to start from, the models that are kept, and the gallery."""
    starts = joined(
        html(
            '<button class="ws-start" {}>{}{}</button>',
            action("new", kind),
            picture(THINGS[kind]),
            name,
        )
        for kind, name in STARTS.items()
    )
    copy = html(
        '<button class="so-button primary" {}>A copy of this one, to change</button>',
        action("copy"),
    )
    starts += html('<button class="ws-start" {}>{}A game</button>', action("game"), STALL)
    return html(
        '<div class="ws-lobby" data-key="start"><h2>{title}</h2>{copy}'
        '<div class="ws-starts">{starts}</div>{kept}'
        '<h2>Or guess at a famous puzzle</h2><div class="ws-problems">{problems}</div>'
        '<h2>Or play a game, and find what it is worth</h2><div class="ws-problems">{games}</div>'
        "{link}</div>",
        link=link_form(),
        title="What shall we set beside it?" if is_second else "What shall we start with?",
        copy=copy if is_second else "",
        starts=starts,
        kept=_kept(shelf),
        problems=cards(GALLERY),
        games=cards(GAMES),
    )


def link_form() -> Markup:
    """A box for a link to a model."""
    return Markup(
        '<form class="so-line" data-action="link"><label>Were you sent a link? '
        '<input class="so-input" maxlength="20000" autocomplete="off" placeholder="Paste it here">'
        '</label><button class="so-button">Open it</button></form>'
    )


def cards(problems: Mapping[str, Problem]) -> Markup:
    """A button for each of some problems."""
    return joined(
        html(
            '<button class="ws-problem" {}>{}<span><b>{}</b><small>{}</small></span></button>',
            action("problem", key),
            picture(problem.model.things[0]),
            problem.model.name,
            problem.asks,
        )
        for key, problem in problems.items()
    )


def _kept(shelf: Shelf) -> Markup:
    items = joined(
        html(
            '<li><button {}>{name}</button><button {} aria-label="Delete {name}" '
            'title="Delete {name}">×</button></li>',
            action("open", place),
            action("delete", place),
            name=name,
        )
        for place, (name, _) in reversed(list(enumerate(shelf.kept)))
    )
    return html('<h2>Your models</h2><ul class="ws-kept">{}</ul>', items) if items else items


def question_page(problem: Problem) -> Markup:
    """A problem, to be guessed at before its model is seen."""
    return html(
        '<div class="so-card ws-question" data-key="question">{}<div><p class="so-kicker">{}</p>'
        '<h2 tabindex="-1" data-autofocus>{}</h2>{}</div></div>',
        picture(problem.model.things[0]),
        problem.model.name,
        problem.asks,
        guess_form(problem.model, "Skip"),
    )
