"""The end of a lesson: what is solved, and export, import and reset."""

import traitlets
from anywidget import AnyWidget

from ..base.assets import script
from ..base.controls import Html
from ..base.markup import heading
from ..base.view import View


class _Panel(AnyWidget):
    _esm = script("teaching/progress_panel.js")
    course = traitlets.Dict().tag(sync=True)
    is_homework = traitlets.Bool().tag(sync=True)


class Progress(View):
    """The same panel as the home page has, for one lesson's questions."""

    def __init__(self, course: dict[str, dict[str, bool]], is_homework: bool = False) -> None:
        if is_homework:
            title = heading("Hand it in", detail="Export your progress, and send in the file.")
        else:
            detail = "Export covers every lesson and game."
            title = heading("Your progress", detail=detail)
        super().__init__(Html(title), _Panel(course=course, is_homework=is_homework), card=True)
        self.add_class("so-reading")
