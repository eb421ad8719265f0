"""From a Hub user's own server: their answers, predictions and rolls, sent on to their class."""

import asyncio
import json
import os
from contextlib import closing, suppress

from tornado.httpclient import AsyncHTTPClient, HTTPClientError

from ..school import work
from ..school.files import DATABASE
from ..school.folder import data_folder
from ..school.schema import OWN
from ..school.store import Store, StoreError

#: Names the address of the Hub's Summit Odds service. With none, nothing is sent anywhere.
SETTING = "SUMMIT_ODDS_SCHOOL"
#: Seconds between looks at the record, which any of the user's kernels may write.
EVERY = 2


async def keep_reporting(address: str) -> None:
    """Send whatever the class has not yet acknowledged."""
    file, sent, seen = data_folder("record") / DATABASE, dict[str, int](), None
    headers = {"Authorization": f"token {os.environ.get('JUPYTERHUB_API_TOKEN')}"}
    headers["Content-Type"] = "application/json"
    while True:
        await asyncio.sleep(EVERY)
        with suppress(OSError, StoreError, HTTPClientError):
            if (now := file.stat().st_mtime_ns) == seen:
                continue
            with closing(Store(file)) as store:
                record = await store.read(work.read, OWN, ["progress:"])
            if news := {
                key: text for key, (text, n) in record.items() if text and n != sent.get(key)
            }:
                report = {"method": "POST", "headers": headers, "body": json.dumps(news)}
                await AsyncHTTPClient().fetch(f"{address.rstrip('/')}/report", **report)  # type: ignore[arg-type]
            sent, seen = {key: n for key, (_, n) in record.items()}, now
