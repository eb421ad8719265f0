"""The end of a lesson: what is solved, and export, import and reset."""

import traitlets
from anywidget import AnyWidget
from ipywidgets import HTML

from ..base.assets import script
from ..base.markup import heading
from ..base.view import View


class _Panel(AnyWidget):
    _esm = script("teaching/progress_panel.js")
    course = traitlets.Dict().tag(sync=True)


class Progress(View):
    """The same panel as the home page has, for one lesson's questions."""

    def __init__(self, lesson: str, questions: list[str]) -> None:
        title = heading("Your progress", detail="Kept in this browser. Export covers every lesson.")
        super().__init__(HTML(title), _Panel(course={lesson: questions}), card=True)
        self.add_class("so-reading")
