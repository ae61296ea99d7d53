"""listeners.py GAME SEAT LINE COMMAND...: times wg-serve with 50 pages listening, beside the command alone.

It prints one JSON object: the fastest times in ms, the server's peak memory, and its CPU ticks while idle.
"""
import json
import pathlib
import socket
import subprocess
import sys
import time
import urllib.parse

game, seat, line, *command = sys.argv[1:]
start = pathlib.Path(game).read_bytes()
server = subprocess.Popen(["wg-serve", game, "--port", "0"], stdout=subprocess.PIPE, text=True)
url = urllib.parse.urlsplit(next(each["url"] for each in map(json.loads, server.stdout) if each["seat"] == seat))


def ask(name, body=None):
    connection = socket.create_connection((url.hostname, url.port))
    connection.sendall(f"{'POST' if body else 'GET'} {url.path}{name} HTTP/1.1\r\nHost: {url.netloc}\r\n"
                       f"Connection: close\r\nContent-Length: {len(body or '')}\r\n\r\n{body or ''}".encode())
    return connection


def hear(connections, ending):
    for connection in connections:
        heard = b""
        while not heard.rstrip(b"\r\n").endswith(ending):
            heard += connection.recv(1 << 20) or sys.exit("the server hung up")


def ticks():
    return sum(map(int, pathlib.Path(f"/proc/{server.pid}/stat").read_text().split()[13:15]))


streams = [ask("events") for _ in range(50)]
hear(streams, b"retry: 1000")
alone, told, shown = [], [], []
for _ in range(8):
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    alone.append(time.perf_counter() - began)
    hear(streams, b"changed")

    began = time.perf_counter()
    with ask("line", line):
        hear(streams, b"changed")
        told.append(time.perf_counter() - began)
        pages = [ask("screen") for _ in streams]
        for page in pages:
            with page, page.makefile("rb") as answer:
                assert b'"type":"screen"' in answer.read()
        shown.append(time.perf_counter() - began)
    time.sleep(2)  # for the seat's allowance of requests

before = ticks()
time.sleep(3)
status = dict(each.split(":") for each in pathlib.Path(f"/proc/{server.pid}/status").read_text().splitlines())
print(json.dumps({"alone": 1000 * min(alone), "told": 1000 * min(told), "shown": 1000 * min(shown),
                  "megabytes": int(status["VmHWM"].split()[0]) / 1000, "idle": ticks() - before}))
server.terminate()
pathlib.Path(game).write_bytes(start)
