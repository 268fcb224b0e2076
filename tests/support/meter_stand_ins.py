"""Stand-ins for meters, on loopback and on pseudo-terminals. Each keeps what it was sent."""
import base64
import fcntl
import hashlib
import http.server
import json
import os
import pty
import re
import select
import socketserver
import ssl
import struct
import threading
import time
import tty


class Server:
    def serve(self, server):
        server.daemon_threads = True
        server.handle_error = lambda *_: None
        self._server = server
        self.address = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class WebMeter(Server):
    """`pages` has, by path, a reply or a function that makes one. A reply is JSON, or (status, headers, JSON)."""

    def __init__(self, pages, certificate=None, port=0):
        self.requests = []
        requests = self.requests

        class Handler(http.server.BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_GET(self):
                requests.append(self.path)
                reply = pages.get(self.path, (404, {}, {}))
                reply = reply(self) if callable(reply) else reply
                status, headers, content = reply if isinstance(reply, tuple) else (200, {}, reply)
                body = json.dumps(content).encode()
                self.send_response(status)
                for header in {**headers, "Content-Length": len(body)}.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        server = http.server.ThreadingHTTPServer(("127.0.0.1", port), Handler)
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        self.serve(server)


def behind_basic(password, page, challenges=True):
    right = "Basic " + base64.b64encode(f"admin:{password}".encode()).decode()
    refusal = (401, {"WWW-Authenticate": 'Basic realm="meter"'} if challenges else {}, {})
    return lambda request: page if request.headers["Authorization"] == right else refusal


def behind_digest(password, page):
    """With SHA-256, as RFC 7616 has it."""
    def hashed(*parts):
        return hashlib.sha256(":".join(parts).encode()).hexdigest()

    def reply(request):
        said = dict(re.findall(r'(\w+)="?([^",]*)', request.headers["Authorization"] or ""))
        if said and said["response"] == hashed(hashed("admin", "plug", password), "77", said["nc"], said["cnonce"], "auth",
                                               hashed("GET", request.path)):
            return page
        return 401, {"WWW-Authenticate": 'Digest qop="auth", realm="plug", nonce="77", algorithm=SHA-256'}, {}
    return reply


def lhm_tree(hardware, fields=lambda watts: {"Value": f"{watts:.1f} W", "RawValue": watts}):
    """LibreHardwareMonitor's data.json. `hardware` has, by id and name, the watts of each sensor by its name."""
    def node(text, children, **more):
        return {"Text": text, "Min": "", "Value": "", "Max": "", "Children": children, **more}

    def device(key, name, sensors):
        load = node("GPU Core", [], SensorId=f"{key}/load/0", Type="Load", Value="7.0 %", RawValue=7)
        powers = [node(text, [], SensorId=f"{key}/power/{number}", Type="Power", **fields(watts))
                  for number, (text, watts) in enumerate(sensors.items())]
        return node(name, [node("Powers", powers), node("Load", [load])], HardwareId=key)

    return node("Sensor", [node("PC", [device(*names, sensors) for names, sensors in hardware.items()])])


class BenchSupply(Server):
    """Its outputs give 5 V at 0.5 A, and 12 V at 0.25 A."""

    def __init__(self):
        self.commands, self.output = [], 1
        supply = self

        class Handler(socketserver.StreamRequestHandler):
            def handle(self):
                for line in self.rfile:
                    command = line.decode().strip()
                    supply.commands.append(command)
                    if command.startswith("INST:NSEL "):
                        supply.output = int(command.split()[1])
                    elif command == "INST:NSEL?":
                        self.wfile.write(b"+%d\r\n" % supply.output)
                    elif figures := {"MEAS:VOLT?": (5, 12), "MEAS:CURR?": (0.5, 0.25)}.get(command):
                        self.wfile.write(b"%+E\r\n" % figures[supply.output - 1])

        self.serve(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler))


class SerialDevice:
    """`output` gets the seconds since the start every few milliseconds, and gives the bytes to send."""

    def __init__(self, output):
        self._own_end, self._other_end = pty.openpty()
        tty.setraw(self._other_end)
        fcntl.fcntl(self._own_end, fcntl.F_SETFL, os.O_NONBLOCK)
        self.port = os.ttyname(self._other_end)
        self.received = b""
        self._output = output
        self._is_plugged = True
        self._thread = threading.Thread(target=self._run, daemon=True)

    def _run(self):
        start, waiting = time.monotonic(), b""
        while self._is_plugged:
            readable, writable, _ = select.select([self._own_end], [self._own_end] if waiting else [], [], 0.003)
            if readable:
                self.received += os.read(self._own_end, 100)
            if writable:
                waiting = waiting[os.write(self._own_end, waiting[:4096]):]
            waiting = waiting or self._output(time.monotonic() - start)
        os.close(self._own_end)
        os.close(self._other_end)

    def unplug(self):
        self._is_plugged = False
        self._thread.join()

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.unplug()


def smartpower_line(milliseconds):
    """Its outputs give 5 V at 0.4 A, and 12 V at 0.25 A."""
    text = b"%010d,19000,0300,05700,0,05000,0400,02000,1,00,12000,0250,03000,1,00," % milliseconds
    parity = 0
    for byte in text:
        parity ^= byte
    return text + b"%02x,%02x\r\n" % (-sum(text) % 256, parity)


def kit_amperes(reading, ohms):
    """Of a kit without corrections, by Nordic's formula."""
    plain = 4 * reading * 1.8 / (163840 * ohms)
    return plain * plain + plain


class PowerProfiler(SerialDevice):
    """It repeats `signal`, a list of (samples, range, reading, pins). `damage` gets the place and bytes of each 640."""

    def __init__(self, signal, mode=1, metadata="", damage=lambda _, data: data):
        super().__init__(self._answer)
        words = [reading | shunt << 14 | pins << 24 for count, shunt, reading, pins in signal for _ in range(count)]
        assert len(words) % 640 == 0
        data = struct.pack(f"<{len(words)}I", *(word | place % 64 << 18 for place, word in enumerate(words)))
        self._pieces = [data[at:at + 2560] for at in range(0, len(data), 2560)]
        self._metadata = f"Calibrated: 0\n{metadata}VDD: 3741\nHW: 9173\nmode: {mode}\nEND\n".encode()
        self._damage, self._began, self._sent = damage, None, 0
        self.commands = []

    def _answer(self, now):
        while self.received and len(self.received) >= (length := {0x0C: 2, 0x0D: 3, 0x11: 2}.get(self.received[0], 1)):
            command, self.received = self.received[:length].hex(" "), self.received[length:]
            self.commands.append(command)
            if command in ("06", "07"):
                self._began, self._sent = now if command == "06" else None, 0
            if command == "19":
                return self._metadata
        if self._began is None:
            return b""
        due = range(self._sent, int((now - self._began) / 0.0064))
        self._sent = due.stop
        return b"".join(self._damage(place, self._pieces[place % len(self._pieces)]) for place in due)
