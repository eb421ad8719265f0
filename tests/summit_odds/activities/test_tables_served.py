"""Tables on a real server, with its own kernels."""

import time

import pytest

from summit_odds.activities.tables.games import GAMES
from tests.browser.harness import PATIENCE, free_port, wait_until
from tests.summit_odds.activities.test_tables import moves_in, picture_in
from tests.summit_odds.classroom.pupil import Class, Pupil, Screen, Teacher


def until_offered(screen):
    """The moves on a screen, once it has some."""
    deadline = time.monotonic() + PATIENCE
    while not (moves := moves_in(screen.told["play"])):
        assert time.monotonic() < deadline, screen.told["play"]
        screen.hear("beat")
    return moves


@pytest.mark.slow
def test_every_game_is_served_through_a_dead_kernel_and_a_killed_server(tmp_path):
    with Class(tmp_path, "--port", free_port(), "--size", 1) as server:
        pupil = Pupil(server)
        teacher, screen = Screen(Teacher(server)), Screen(pupil)
        for game in sorted(GAMES, key=lambda game: game == "centennial"):
            assert teacher.press("tables", "start", {"game": game, "size": 2}) == ""
            screen.sees("You are at table 1")
            screen.press("tables", "ready", True)
            assert screen.press("tables", "move", until_offered(screen)[0]) == ""
        screen.sees("Bot 2&#39;s turn".replace("&", "&amp;"))
        until_offered(screen)

        for kernel in server.kernels():
            kernel.kill()
        screen.press("tables", "move", "roll")
        screen.sees("2 throws so far")
        until_offered(screen)
        late, before = screen.aim("tables")["step"] - 1, picture_in(screen.told["play"]).text
        kernels = server.kernels()
        server.process.kill()
        server.process.wait()
        assert "Traceback" not in server.output
    wait_until(lambda: not any(k.is_running() and k.status() != "zombie" for k in kernels))

    with Class(tmp_path, "--size", 1) as server:
        screen = Screen(pupil)
        until_offered(screen)
        screen.press("tables", "move", "roll", step=late)
        screen.hear("beat")
        assert picture_in(screen.told["play"]).text == before
        kernels = server.kernels()
        assert server.interrupt() == 0
        wait_until(lambda: not any(k.is_running() and k.status() != "zombie" for k in kernels))
        assert "Traceback" not in server.output
