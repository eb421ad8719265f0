"""Tells our Voila template which cells ask for a prediction."""

from typing import Any

from nbconvert.preprocessors import Preprocessor

from ..course.notebooks import asks_to_predict


class MarkGates(Preprocessor):
    """Sets `asks` in each cell's metadata."""

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        cell.metadata["asks"] = cell.cell_type == "code" and asks_to_predict(cell.source)
        return cell, resources
