import asyncio
import socket
from types import SimpleNamespace

import psutil

from summit_odds.classroom.hosting import Hosting
from summit_odds.classroom.limits import Allowance
from summit_odds.classroom.live.rooms import Rooms
from summit_odds.classroom.network import network_addresses
from summit_odds.serving.pool import Pool


def test_wifi_comes_first_whatever_its_address(monkeypatch):
    adapters = {
        "CloudflareWARP": "10.0.0.2",
        "bridge100": "10.0.0.3",
        "Ethernet 2": "10.0.0.4",
        "Wi-Fi": "192.168.1.9",
        "en5": "169.254.1.1",
        "lo": "127.0.0.1",
    }
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True))
    )
    names = list(network_addresses().values())
    assert names == ["Wi-Fi", "Ethernet 2", "CloudflareWARP", "bridge100", "en5"]


def test_the_teachers_choice_of_address_leads_while_it_exists(office):
    rooms = Rooms(office.school, Pool(1, 1, 1), 1, Hosting())
    rooms.networks = {"http://a": "Wi-Fi", "http://b": "Ethernet"}
    asyncio.run(office.school.set(origin="http://b"))
    assert rooms.latest.addresses[0].startswith("http://b/join/")
    del rooms.networks["http://b"]
    assert rooms.latest.addresses[0].startswith("http://a/join/")


def test_an_allowance_delays_only_what_exceeds_its_burst():
    allowance = Allowance(rate=0.001, burst=3)
    assert [allowance.spend() > 0 for _ in range(5)] == [False, False, False, True, True]
