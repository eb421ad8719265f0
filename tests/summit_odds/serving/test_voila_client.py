import asyncio

import zmq
import zmq.asyncio
from jupyter_client.session import Session

from summit_odds.serving.voila_client import Shell


def test_a_reply_that_comes_just_before_a_send_is_still_heard():
    session = Session()

    async def exchange(kernel, ours):
        shell = Shell(ours, session)
        shell.send(session.msg("execute_request"))
        sender, _ = session.recv(kernel, 0)
        reply = asyncio.ensure_future(shell.get_msg())
        await asyncio.sleep(0.01)
        session.send(kernel, "execute_reply", ident=sender)
        kernel.poll(20)  # Holds the loop, as a busy server would.
        shell.send(session.msg("comm_msg"))
        return await asyncio.wait_for(reply, 10)

    with zmq.Context() as context, context.socket(zmq.ROUTER) as kernel:
        kernel.bind("inproc://shell")
        with zmq.asyncio.Context(context).socket(zmq.DEALER) as ours:
            ours.connect("inproc://shell")
            assert asyncio.run(exchange(kernel, ours))["msg_type"] == "execute_reply"
