"""What some of the questions talk about, as rows of counters. None says more than its words."""

#: By question, and then by form: each row's label and its counters.
COUNTERS = {
    "two_picks": (
        {"Scoop 1": "B L M P", "Scoop 2": "B L M P"},
        {"Left": "B G O P", "Right": "B G O P"},
    ),
    "three_choices": (
        {"Box 1": "★ " * 3 + "– " * 7, "Box 2": "★ " * 2 + "– " * 3, "Box 3": "★ " * 6 + "– " * 2},
        {"Jar 1": "★ " * 4 + "– " * 6, "Jar 2": "★ " * 2 + "– " * 4, "Jar 3": "★ " * 7 + "– " * 2},
    ),
    "next_number": (
        {"Balls": "1 2 3 4 5 6 7 8", "Latest": "3 3 3 ?"},
        {"Cards": "1 2 3 4 5 6 7 8", "Latest": "6 6 6 ?"},
    ),
}
