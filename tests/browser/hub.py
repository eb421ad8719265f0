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


SERVICE = """
example = open({example!r}).read().replace("https://hub.school.example/", {hub!r})
exec(example.replace("8869", "{port}"))
c.JupyterHub.load_groups = {groups!r}
"""


def start(folder, groups=None):
    """With groups, it has our service too."""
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
    if groups:
        settings += SERVICE.format(
            example=str(ROOT / "docs/examples/jupyterhub_service.py"),
            hub=f"http://127.0.0.1:{port}/school/",
            port=free_port(),
            groups={name: {"users": users} for name, users in groups.items()},
        )
    (folder / "jupyterhub_config.py").write_text(settings)
    path = [folder / "node_modules/.bin", Path(sys.executable).parent, os.environ["PATH"]]
    hub = Server(
        command=[sys.executable, "-m", "jupyterhub"],
        address="(?s)(?=.*JupyterHub is now running)" + ".*Summit Odds is at" * bool(groups) + ".?",
        cwd=folder,
        env={"PATH": os.pathsep.join(map(str, path))},
    )
    hub.url = f"http://127.0.0.1:{port}/school/"
    return hub


def log_in(page, address, user):
    page.goto(address)
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill("x")
    button(page, "Sign in").click()


def home_page(page, hub, user):
    """Log in, and open the home page from the launcher."""
    log_in(page, f"{hub.url}hub/logout", user)
    with page.expect_popup() as opened:
        page.locator(".jp-LauncherCard", has_text="Summit Odds").click()
    page.goto("about:blank")
    return opened.value
