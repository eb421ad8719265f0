"""Plain bars for the lessons' surfaces, where a whole chart would be too much."""


def bar(share: float, top_html: str, foot_html: str, marks_html: str = "", kind: str = "") -> str:
    """One bar, filled to a share of its height, with any marks drawn across it."""
    return (
        f'<div class="{kind}"><b>{top_html}</b><span class="well">'
        f'<i class="fill" style="height:{share:.1%}"></i>{marks_html}</span>'
        f"<span>{foot_html}</span></div>"
    )
