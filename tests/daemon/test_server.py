import asyncio
import socket

from whosees.daemon.server import listen


def test_replies_are_sent_without_waiting_for_an_ack():
    async def option_on_a_connection():
        accepted = asyncio.Queue()
        listener = listen(0)
        async with await asyncio.start_server(lambda _, writer: accepted.put_nowait(writer), sock=listener):
            with socket.create_connection(listener.getsockname()):
                writer = await accepted.get()
                option = writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                writer.close()
        return option

    assert asyncio.run(option_on_a_connection())
