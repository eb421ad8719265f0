"""Summit Odds as a JupyterHub service. Add this after jupyterhub_config.py's settings."""

import sys

c = get_config()  # noqa: F821

HUB = "https://hub.school.example/"
SERVICE = "http://127.0.0.1:8869"

# Each group is a class. Whoever is also in the group "teachers" teaches it.
c.JupyterHub.services = [
    {
        "name": "summit-odds",
        "url": SERVICE,
        "command": [
            *(sys.executable, "-m", "summit_odds", "serve", "--data", "summit-odds-school"),
            *("--public-url", f"{HUB}services/summit-odds/", "--port", SERVICE.split(":")[-1]),
        ],
        "oauth_no_confirm": True,
    }
]
ACCESS = "access:services!service=summit-odds"
c.JupyterHub.load_roles = [
    {"name": "user", "scopes": ["self", ACCESS]},
    # To list a class before its students have come.
    {"name": "summit-odds", "services": ["summit-odds"], "scopes": ["read:groups"]},
]

# A student's own server reports their work. It must be able to reach this address.
c.Spawner.server_token_scopes = ["users:activity!user", "access:servers!server", ACCESS]
c.Spawner.environment = {"SUMMIT_ODDS_SCHOOL": f"{HUB}services/summit-odds/"}
