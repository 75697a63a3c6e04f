"""A SOCKS5 proxy that leads only to loopback."""

import select
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread


@contextmanager
def socks_proxy() -> Iterator[tuple[str, list[int]]]:
    """Its host and port, and the ports that it has been asked for."""
    asked = []

    class Handler(StreamRequestHandler):
        rbufsize = 0

        def handle(self):
            read, client = self.rfile.read, self.connection
            read(read(2)[1])
            client.sendall(b"\5\0")
            read(4 if read(4)[3] == 1 else read(1)[0])
            asked.append(port := int.from_bytes(read(2)))
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as server:
                client.sendall(b"\5\0\0\1" + bytes(6))
                while data := (ready := select.select([client, server], [], [])[0][0]).recv(65536):
                    (server if ready is client else client).sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.daemon_threads = True
        Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{proxy.server_address[1]}", asked
        finally:
            proxy.shutdown()
