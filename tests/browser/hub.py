"""A real JupyterHub on loopback, started from the example configuration."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from summit_odds.course.catalogue import ROOT
from tests.browser.harness import Server, button, free_port

SETTINGS = """
exec(open({example!r}).read())
c.JupyterHub.bind_url = "http://127.0.0.1:{port}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.env_keep = ["PATH"]
c.Spawner.http_timeout = c.Spawner.start_timeout = 120
c.Spawner.args += ["--allow-root"]
"""


def start(folder):
    install = [shutil.which("npm"), "install", "--no-audit", "--silent", "--prefix", folder]
    subprocess.run([*install, "configurable-http-proxy@5"], check=True)
    port = free_port()
    settings = SETTINGS.format(
        example=str(ROOT / "docs/examples/jupyterhub_config.py"),
        homes=str(folder / "{username}"),
        port=port,
        hub_port=free_port(),
        proxy_port=free_port(),
    )
    (folder / "jupyterhub_config.py").write_text(settings)
    path = [folder / "node_modules/.bin", Path(sys.executable).parent, os.environ["PATH"]]
    hub = Server(
        command=[sys.executable, "-m", "jupyterhub"],
        address="JupyterHub is now running",
        cwd=folder,
        env={"PATH": os.pathsep.join(map(str, path))},
    )
    hub.url = f"http://127.0.0.1:{port}/school/"
    return hub


def home_page(page, hub, user):
    """Log in, and open the home page from the launcher."""
    page.goto(f"{hub.url}hub/logout")
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill("x")
    button(page, "Sign in").click()
    with page.expect_popup() as opened:
        page.locator(".jp-LauncherCard", has_text="Summit Odds").click()
    page.goto("about:blank")
    return opened.value
