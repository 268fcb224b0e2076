"""Records each kind of meter from its stand-in, with the program in BUILD_FOLDER."""
import base64
import hashlib
import json
import os
import pathlib
import shlex
import socket
import struct
import subprocess
import sys
import tempfile
import termios
import threading
import time
import unittest
import unittest.mock
import zipfile

SOURCE = pathlib.Path(__file__).resolve().parents[2]
sys.path.append(str(SOURCE / "tests/support"))
from meter_stand_ins import (BenchSupply, PowerProfiler, SerialDevice, WebMeter, behind_basic, behind_digest,  # noqa: E402
                             kit_amperes, lhm_tree, smartpower_line)

COUNTERTOP = pathlib.Path(os.environ["BUILD_FOLDER"], "bin/countertop")
SHELLY, TASMOTA = "/rpc/Shelly.GetStatus", "/cm?cmnd=Status%2010"
PLUG_S = {"switch:0": {"output": True, "apower": 2.7, "voltage": 239.1, "current": 0.025}}
SONOFF = {"StatusSNS": {"ENERGY": {"Total": 3.185, "Power": 45, "Voltage": 230, "Current": 0.2}}}
SECRET = "s3cret&pass"


class MeterCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)
        self.session = self.home / "m.ctop"
        self.environment = {"PATH": os.environ["PATH"], "HOME": folder.name, "LANG": "C.UTF-8",
                            **{name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}}

    def countertop(self, *arguments):
        return subprocess.run([COUNTERTOP, *arguments], env=self.environment, capture_output=True, text=True, timeout=100)

    def report(self, *options):
        done = self.countertop("report", self.session, "--json", *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        report = json.loads(done.stdout)
        counters = {one["id"]: {"coverage": one["covered_s"] / report["duration_s"], **one} for one in report["counters"]}
        return {**report, **counters}

    def record(self, spec, seconds=0.5, *options):
        done = self.countertop("record", "--force", "--sysroot", self.home, "--meter", spec, "--duration", str(seconds),
                               "-o", self.session, *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.messages = done.stderr
        return self.report()

    def watts(self, spec):
        return round(self.record(spec)["power/system"]["mean"], 6)

    def refusal(self, spec, status=1):
        done = self.countertop("list", "--sysroot", self.home, "--meter", spec)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn(SECRET, done.stderr)
        return done.stderr


class Plugs(MeterCase):
    def test_each_family_gives_its_watts_and_is_asked_for_nothing_else(self):
        for spec, path, page, watts in [
            ("shelly:{}", SHELLY, PLUG_S, 2.7),
            ("shelly:http://{}/,channel=1", SHELLY, {"pm1:0": {"apower": 1}, "pm1:1": {"apower": 8.5}}, 8.5),
            ("shelly:{}", SHELLY, {"em:0": {"total_act_power": 2413.8}}, 2413.8),
            ("shelly:{}", "/status", {"meters": [{"power": 53.4, "is_valid": True, "total": 9}]}, 53.4),
            ("tasmota:{}", TASMOTA, SONOFF, 45),
            ("tasmota:{},channel=1", TASMOTA, {"StatusSNS": {"ENERGY": {"Power": [3, 17]}}}, 17),
        ]:
            with self.subTest(page), WebMeter({path: page}) as plug:
                self.assertEqual(self.watts(spec.format(plug.address)), watts)
                self.assertLessEqual(set(plug.requests), {SHELLY, path})

    def test_an_invalid_reading_is_a_gap(self):
        with WebMeter({"/status": {"meters": [{"power": 0, "is_valid": False}]}}) as plug:
            self.assertIsNone(self.record(f"shelly:{plug.address}")["power/system"]["mean"])

    def test_a_plug_without_a_meter_is_refused(self):
        with WebMeter({SHELLY: {"switch:0": {"output": True}}}) as plug:
            self.assertIn("no watts for channel 0", self.refusal(f"shelly:{plug.address}"))


class Lhm(MeterCase):
    INTEL, RYZEN = ("/intelcpu/0", "Intel Core i7-12700H"), ("/amdcpu/0", "AMD Ryzen 7 7840HS")
    IRIS = ("/gpu-intel-integrated/%5C%5C%3F%5CPCI%23VEN_8086%26DEV_46A6", "Intel(R) Iris(R) Xe Graphics")

    def totals(self, tree):
        with WebMeter({"/data.json": tree}) as pc:
            report = self.record(f"lhm:{pc.address}")
        self.assertEqual(set(pc.requests), {"/data.json"})
        self.assertNotIn("gpu/load", report)
        return {key[6:]: round(one["mean"], 6) for key, one in report.items() if key.startswith("power/")}

    def test_no_joule_is_counted_twice(self):
        intel = {"CPU Package": 45.25, "CPU Cores": 30, "CPU Memory": 2.5, "CPU Platform": 80}
        apu = {("/gpu-amd/0", "AMD Radeon 780M Graphics"): {"GPU Core": 3, "GPU Package": 27}}
        for hardware, totals in [
            ({self.INTEL: intel, self.IRIS: {"GPU Power": 1.5}}, {"cpu": 45.25, "dram": 2.5, "gpu": 1.5}),
            ({self.INTEL: {**intel, "CPU Memory": 0}, self.IRIS: {"GPU Power": 1.5},
              ("/gpu-intel/0xE20B", "Intel(R) Arc(TM) B580 Graphics"): {"GPU Package": 150, "GPU Total": 190},
              ("/gpu-nvidia/0", "NVIDIA GeForce RTX 4090"): {"GPU Package": 400, "12VHPWR Connector": 390}},
             {"cpu": 45.25, "gpu": 590}),
            ({self.RYZEN: {"Package": 28, "Core #1 (SMU)": 4}, **apu}, {"cpu": 28}),
            ({self.RYZEN: {"Package": 28}, **apu, ("/gpu-amd/5", "AMD Radeon RX 7700S"): {"GPU Package": 75}},
             {"cpu": 28, "gpu": 75}),
        ]:
            with self.subTest(totals):
                self.assertEqual(self.totals(lhm_tree(hardware)), totals)

    def test_older_versions_have_text_in_the_locale(self):
        for fields in [{"Value": "1045,3 W"}, {"Value": "1045.3 W"}, {"Value": "1045,3 W", "RawValue": "1045,3 W"}]:
            with self.subTest(fields):
                self.assertEqual(self.totals(lhm_tree({self.RYZEN: {"Package": fields}}, dict)), {"cpu": 1045.3})

    def test_what_it_does_not_know_is_a_gap(self):
        known = {"Value": "28.0 W", "RawValue": 28}
        script = [known, known, known, {"Value": "-", "RawValue": None}, {"Value": "NaN W", "RawValue": "NaN"},
                  {"Value": "0.0 W", "RawValue": 0}]
        with WebMeter({"/data.json": lambda _: lhm_tree({self.RYZEN: {"Package": (script or [known]).pop(0)}}, dict)}) as pc:
            power = self.record(f"lhm:{pc.address}", 6)["power/cpu"]
        self.assertEqual((round(power["min"], 6), round(power["max"], 6)), (28, 28))
        self.assertAlmostEqual(power["coverage"], 0.5, delta=0.2)

    def test_one_without_watts_is_refused(self):
        for page in [lhm_tree({self.RYZEN: {"Package": 0}}), {"Children": [1, {"SensorId": 2, "Children": "3"}]}, (404, {}, {})]:
            with self.subTest(page), WebMeter({"/data.json": page}) as pc:
                self.assertIn("as an administrator", self.refusal(f"lhm:{pc.address}"))
                self.assertIn("lhm:HOST", self.refusal(f"lhm:{pc.address}/Sensor?action=Set", status=2))
                self.assertIn("no options", self.refusal(f"lhm:{pc.address},channel=1", status=2))

    def test_its_usual_port_need_not_be_given(self):
        try:
            pc = WebMeter({"/data.json": lhm_tree({self.RYZEN: {"Package": 28}})}, port=8085)
        except OSError:
            self.skipTest("Port 8085 is taken.")
        with pc:
            report = self.record("lhm:127.0.0.1", 0.5, "--counters", "lhm/*")
        self.assertAlmostEqual(report["lhm/amdcpu/0/power/0"]["mean"], 28)


class Logins(MeterCase):
    def test_a_password_is_used_and_left_nowhere(self):
        (self.home / ".netrc").write_text(f"machine 127.0.0.1 login admin password {SECRET}\n")
        for kind, path, page, watts in [("shelly", SHELLY, behind_digest(SECRET, PLUG_S), 2.7),
                                        ("tasmota", TASMOTA, behind_basic(SECRET, SONOFF, challenges=False), 45)]:
            with self.subTest(kind), WebMeter({path: page}) as plug:
                self.assertEqual(self.watts(f"{kind}:{plug.address}"), watts)
        holders = [file.name for file in self.home.rglob("*") if file.is_file() and b"s3cret" in file.read_bytes()]
        self.assertEqual(holders, [".netrc"])

    def test_an_old_tasmota_gets_it_in_the_query(self):
        pages = {TASMOTA: {"WARNING": "Need user=<username>&password=<password>"},
                 TASMOTA + "&user=admin&password=s3cret%26pass": SONOFF}
        with WebMeter(pages) as plug:
            self.assertIn("login; put that into COUNTERTOP_TASMOTA_USER", self.refusal(f"tasmota:{plug.address}"))
            self.environment["COUNTERTOP_TASMOTA_PASSWORD"] = SECRET
            self.assertEqual(self.watts(f"tasmota:{plug.address}"), 45)

    def test_a_wrong_one_is_not_quoted(self):
        self.environment["COUNTERTOP_SHELLY_PASSWORD"] = SECRET
        with WebMeter({SHELLY: behind_digest("another", PLUG_S)}) as plug:
            self.assertIn("refuses the login", self.refusal(f"shelly:{plug.address}"))

    def test_a_bad_spec_names_its_remedy(self):
        for spec, remedy in [(f"shelly:admin:{SECRET}@127.0.0.1", ".netrc"), (f"shelly:127.0.0.1,password={SECRET}", "channel"),
                             ("shelly:127.0.0.1/relay/0?turn=off", "shelly:HOST"), ("nut:127.0.0.1", "UPS@HOST"),
                             ("ppk2:none,supply", "volts=1.8"), ("ppk2:none,supply,volts=12", "0.8 to 5 V"),
                             ("ppk2:none,volts=3,3", "only these options"), ("ppk2:none,supply=no", "like supply."),
                             ("fluke:1", "sigrok")]:
            with self.subTest(spec):
                self.assertIn(remedy, self.refusal(spec, status=2))

    def test_no_redirect_proxy_or_endless_reply_is_followed(self):
        with WebMeter({SHELLY: PLUG_S}) as other:
            self.environment["http_proxy"] = f"http://{other.address}"
            with WebMeter({SHELLY: (302, {"Location": f"http://{other.address}{SHELLY}"}, {})}) as plug:
                self.assertIn("redirects", self.refusal(f"shelly:{plug.address}"))
            self.assertEqual(other.requests, [])
        with WebMeter({SHELLY: {**PLUG_S, "more": "x" * 2_000_000}}) as plug:
            self.assertIn("1 MiB", self.refusal(f"shelly:{plug.address}"))


class Faults(MeterCase):
    def test_a_stall_is_a_gap_with_a_reason_and_the_plug_comes_back(self):
        def page(_):
            count = len(plug.requests)
            time.sleep(4 if count == 4 else 0)
            return {"switch:0": {"apower": 10 if count <= 4 else 30}}

        with WebMeter({SHELLY: page}) as plug:
            power = self.record(f"shelly:{plug.address}", 8)["power/system"]
        self.assertEqual((round(power["min"]), round(power["max"])), (10, 30))
        self.assertLess(power["coverage"], 0.6)
        self.assertIn("is a gap until it is back. It does not answer", self.messages)


class Pace(MeterCase):
    def test_a_run_is_judged_by_how_often_the_figure_really_changes(self):
        with WebMeter({SHELLY: lambda _: {"switch:0": {"apower": 10 + len(plug.requests) // 2}}}) as plug:
            done = self.countertop("run", "--sysroot", self.home, "--meter", f"shelly:{plug.address}", "--", "sleep", "11")
        self.assertRegex(done.stdout + done.stderr, r"too short for the sensor of power/system.* (19|20)(\.\d+)? s or more")

    def test_a_figure_that_never_changed_may_be_older_than_the_run(self):
        with WebMeter({SHELLY: PLUG_S}) as plug:
            done = self.countertop("run", "--sysroot", self.home, "--meter", f"shelly:{plug.address}", "--", "sleep", "11")
        self.assertIn("too short for the sensor of power/system", done.stdout + done.stderr)


class Servers(MeterCase):
    def chassis(self, *resources):
        """With the figures of DMTF's mockup."""
        path = "/redfish/v1/Chassis/1U"
        return {"/redfish/v1/Chassis": {"Members": [{"@odata.id": path}, {"@odata.id": "//127.0.0.1:1/elsewhere"}]},
                path: {name: {"@odata.id": f"{path}/{name}"} for name in resources},
                f"{path}/EnvironmentMetrics": {"PowerWatts": {"Reading": 374}},
                f"{path}/Power": {"PowerControl": [{"PowerConsumedWatts": 344}]}}

    def test_redfish_prefers_the_newer_resource(self):
        for resources, watts in [(["Power", "EnvironmentMetrics"], 374), (["Power"], 344)]:
            with self.subTest(resources), WebMeter(self.chassis(*resources)) as controller:
                self.assertEqual(self.watts(f"redfish:http://{controller.address}"), watts)

    def test_a_certificate_is_verified_or_pinned(self):
        def openssl(*arguments):
            return subprocess.run(["openssl", *arguments], capture_output=True, check=True).stdout

        file = self.home / "own.pem"
        file.write_bytes(openssl("req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=bmc", "-keyout", "-"))
        key = openssl("pkey", "-in", file, "-pubout", "-outform", "der")
        pin = ",pin=sha256//" + base64.b64encode(hashlib.sha256(key).digest()).decode()
        with WebMeter(self.chassis("Power"), file) as controller:
            self.assertIn(pin, self.refusal(f"redfish:{controller.address}"))
            self.assertIn("not the one", self.refusal(f"redfish:{controller.address},pin=sha256//{'A' * 43}="))
            self.assertEqual(controller.requests, [])
            self.assertEqual(self.watts(f"redfish:{controller.address}{pin}"), 344)

    def test_a_bench_supply_is_only_asked(self):
        with BenchSupply() as supply:
            self.assertEqual(self.watts(f"scpi:{supply.address}"), 2.5)
            self.assertEqual(set(supply.commands), {"MEAS:VOLT?", "MEAS:CURR?"})
            self.assertEqual(self.watts(f"scpi:{supply.address},channel=2"), 3)
            self.assertEqual(set(supply.commands), {"MEAS:VOLT?", "MEAS:CURR?", "INST:NSEL 2", "INST:NSEL?"})

    def test_an_output_that_someone_else_selects_is_left_selected(self):
        def select_the_other_for_a_while():
            while supply.commands.count("MEAS:CURR?") < 5:
                time.sleep(0.05)
            supply.output = 1
            time.sleep(1.5)
            supply.output = 2

        with BenchSupply() as supply:
            threading.Thread(target=select_the_other_for_a_while, daemon=True).start()
            power = self.record(f"scpi:{supply.address},channel=2", 4)["power/system"]
        self.assertEqual((round(power["min"], 6), round(power["max"], 6)), (3, 3))
        self.assertEqual(supply.commands.count("INST:NSEL 2"), 1)
        self.assertIn("Another of its outputs is selected", self.messages)

    def test_sigroks_own_simulator(self):
        report = self.record("sigrok:demo:logic_channels=0:analog_channels=1")
        self.assertTrue(-10 <= report["sigrok/a0"]["min"] <= report["sigrok/a0"]["max"] <= 10)
        self.assertEqual(report["sigrok/a0"]["unit"], "V")
        self.assertIn("check the driver", self.refusal("sigrok:no-such-driver"))

    def play_sigrok(self, *lines):
        program = self.home / "sigrok-cli"
        program.write_text("#!/bin/sh\nwhile printf '%s\\n' " + shlex.join(lines) + "; do sleep 0.05; done\n")
        program.chmod(0o755)
        self.environment["PATH"] = f"{self.home}:{os.environ['PATH']}"

    def test_sigroks_volt_amperes_are_no_watts(self):
        self.play_sigrok("V1: 230.0 V AC RMS", "I1: 2.0 A AC RMS")
        self.assertNotIn("power/system", self.record("sigrok:clamp"))

    def test_sigroks_prefixes_and_outputs(self):
        self.play_sigrok("V1: 5.000 V DC", "I1: 250.0 mA DC", "V2: -12.0 V DC", "I2: 500 µA DC")
        self.assertEqual(self.watts("sigrok:supply"), 1.256)
        self.assertEqual(self.watts("sigrok:supply,channel=2"), 0.006)


@unittest.skipUnless((SOURCE / "build/tools/dummy-ups").exists(), "run scripts/fetch-nut")
class Nut(MeterCase):
    def start(self, program, *arguments):
        user = subprocess.check_output(["id", "-un"], text=True).strip()
        process = subprocess.Popen([SOURCE / "build/tools" / program, "-D", "-u", user, *arguments], stderr=subprocess.DEVNULL,
                                   stdout=subprocess.DEVNULL, env={"NUT_CONFPATH": self.home, "NUT_STATEPATH": self.home})
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

    def test_its_own_simulator(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        files = {"upsd.conf": f"LISTEN 127.0.0.1 {port}", "upsd.users": "",
                 "ups.conf": "\n".join(f"[{name}]\ndriver = dummy-ups\nport = {name}.dev" for name in ("pdu", "plain")),
                 "pdu.dev": "ups.realpower: 123\noutlet.1.realpower: 31\nups.power: 150", "plain.dev": "ups.load: 40"}
        for name, text in files.items():
            (self.home / name).write_text(text + "\n")
        for name in ("pdu", "plain"):
            self.start("dummy-ups", "-a", name)
        self.start("upsd")
        for _ in range(100):
            if "no measurement" in self.refusal(f"nut:plain@127.0.0.1:{port}") and \
                    self.countertop("list", "--meter", f"nut:pdu@127.0.0.1:{port}").returncode == 0:
                break
            time.sleep(0.2)
        self.assertIn("no measurement", self.refusal(f"nut:plain@127.0.0.1:{port}"))
        self.assertIn("no UPS of that name", self.refusal(f"nut:other@127.0.0.1:{port}"))
        self.assertEqual(self.watts(f"nut:pdu@127.0.0.1:{port}"), 123)
        self.assertEqual(self.watts(f"nut:pdu@127.0.0.1:{port},outlet=1"), 31)


def each_twentieth(line):
    sent = []

    def output(now):
        due = range(len(sent), int(now * 20))
        sent.extend(due)
        return b"".join(map(line, due))
    return output


class SerialLines(MeterCase):
    def test_smartpower_is_only_read(self):
        with SerialDevice(each_twentieth(lambda tick: smartpower_line(50 * tick))) as supply:
            self.assertEqual(self.watts(f"smartpower:{supply.port}"), 5)
            self.assertEqual(self.watts(f"smartpower:{supply.port},channel=0"), 2)
            self.assertEqual(supply.received, b"")

    def test_its_damaged_lines_are_gaps(self):
        def line(tick):
            return smartpower_line(50 * tick).replace(b",02000,", b",92000," if tick % 10 >= 5 else b",02000,")

        with SerialDevice(each_twentieth(line)) as supply:
            power = self.record(f"smartpower:{supply.port}", 2)["power/system"]
        self.assertEqual(power["max"], 5)
        self.assertAlmostEqual(power["coverage"], 0.55, delta=0.2)

    def test_a_consoles_lines_become_marks(self):
        with SerialDevice(each_twentieth(lambda _: b"\x1b[32m<inf> radio \"on\"\x1b[0m\r\n")) as console, BenchSupply() as supply:
            report = self.record(f"console:{console.port}", 1, "--meter", f"scpi:{supply.address}")
        self.assertEqual({mark["text"] for mark in report["markers"]}, {'<inf> radio "on"'})

    def test_what_is_no_port_is_refused(self):
        self.assertIn("/dev/serial/by-id", self.refusal(f"ppk2:{self.home}/none"))
        self.session.write_text("kept")
        self.assertIn("no serial port", self.refusal(f"ppk2:{self.session}"))
        self.assertEqual(self.session.read_text(), "kept")


ASLEEP, AWAKE = kit_amperes(70, 1031.64), kit_amperes(78, 0.043)
BURSTS = [(6080, 0, 70, 0), (320, 4, 78, 1)]


class Kit(MeterCase):
    def test_only_supply_powers_the_device(self):
        for mode, options, commands in [(1, "", ["0c 01"]), (2, ",volts=3.3", []), (0, "", []),
                                        (2, ",volts=1.8,supply", ["0d 07 08", "11 02", "0c 01"])]:
            with self.subTest(mode=mode, options=options), PowerProfiler(BURSTS, mode) as kit:
                self.assertEqual(self.countertop("list", "--meter", f"ppk2:{kit.port}{options}").returncode, 0)
                self.assertEqual(kit.commands, ["07", "19", *commands, "06"])

    def test_a_kit_that_comes_back_powers_nothing(self):
        def swap():
            while "06" not in first.commands:
                time.sleep(0.05)
            time.sleep(2.5)
            port.unlink()
            port.symlink_to(second.port)
            first.unplug()

        port = self.home / "port"
        with PowerProfiler(BURSTS, 2) as first, PowerProfiler(BURSTS, 2) as second:
            port.symlink_to(first.port)
            threading.Thread(target=swap, daemon=True).start()
            self.record(f"ppk2:{port},volts=5,supply", 5)
        self.assertEqual(second.commands, ["07", "19", "06"])

    def test_closing_its_port_leaves_dtr_up(self):
        with PowerProfiler(BURSTS) as kit, open(kit.port, "rb", opener=lambda path, _: os.open(path, os.O_NOCTTY)) as port:
            settings = termios.tcgetattr(port)
            settings[2] |= termios.HUPCL
            termios.tcsetattr(port, termios.TCSANOW, settings)
            self.countertop("list", "--meter", f"ppk2:{kit.port}")
            self.assertEqual(termios.tcgetattr(port)[2] & termios.HUPCL, 0)

    def test_a_real_kits_calibration(self):
        """ppk2-rs gives 0.021454880761611544 µA for these."""
        metadata = "R0: 1003.3506\nGS0: 0.0000\nGI0: 1.0000\nO0: 112.9420\nS0: 0.000000048\nI0: -0.000000104\nUG0: -nan\n"
        with PowerProfiler([(640, 0, 27, 0)], 2, metadata) as kit:
            report = self.record(f"ppk2:{kit.port},volts=1.8")
        self.assertAlmostEqual(report["ppk2/current"]["mean"], 0.021454880761611544e-6, delta=1e-12)
        self.assertAlmostEqual(report["power/system"]["mean"] / report["ppk2/current"]["mean"], 3.741, delta=1e-3)
        self.assertIn("source mode", self.messages)


class KitSamples(MeterCase):
    def test_charge_watts_and_pulses_agree_with_the_arithmetic(self):
        with PowerProfiler(BURSTS) as kit:
            self.record(f"ppk2:{kit.port},volts=3,raw,d0=radio", 1.5)
        # Ten whole periods, in which the kit's stand-in was never late.
        reports = [self.report("--from", f"{start}s", "--to", f"{start + 0.64:.2f}s") for start in (0.05, 0.8)]
        report = max(reports, key=lambda one: one["ppk2/current"]["coverage"])
        charge = 10 * (0.0608 * ASLEEP + 0.0032 * AWAKE)
        self.assertEqual(report["ppk2/current"]["total_unit"], "C")
        self.assertAlmostEqual(report["ppk2/current"]["total"] / charge, 1, delta=1e-4)
        self.assertAlmostEqual(report["power/system"]["total"] / charge, 3, delta=3e-2)
        self.assertAlmostEqual(report["ppk2/d0"]["mean"], 5, delta=1e-3)
        self.assertAlmostEqual(report["spans"][0]["time_s"], 0.032, delta=1e-4)
        self.assertEqual(report["spans"][0]["name"], "radio")

    def test_spikes_are_smoothed_unless_raw(self):
        signal = [(320, 0, 70, 0), (1, 1, 8000, 0), (319, 1, 20, 0)]
        spike, before = kit_amperes(8000, 101.65), kit_amperes(70, 1031.64)
        for options, peak in [(",raw", spike), ("", 0.18 * spike + 0.82 * before)]:
            with self.subTest(options), PowerProfiler(signal) as kit:
                self.assertAlmostEqual(self.record(f"ppk2:{kit.port}{options}")["ppk2/current"]["max"], peak, delta=1e-9)

    def test_lost_bytes_are_gaps_and_no_wild_values(self):
        with PowerProfiler([(640, 0, 70, 0)], damage=lambda place, data: data[:1001] + data[1130 + place % 4:]) as kit:
            current = self.record(f"ppk2:{kit.port}", 1)["ppk2/current"]
        self.assertAlmostEqual(current["min"], ASLEEP, delta=1e-12)
        self.assertAlmostEqual(current["max"], ASLEEP, delta=1e-12)
        self.assertTrue(0.5 < current["coverage"] < 0.96, current)

    def test_whole_rounds_of_its_counter_are_missed_by_the_clock(self):
        # Half a second, after which its current doubles.
        def damage(place, data):
            return b"" if 280 <= place < 360 else data if place < 280 else data.replace(b"\x46\x00", b"\x8c\x00")

        with PowerProfiler([(640, 0, 70, 0)], damage=damage) as kit:
            self.record(f"ppk2:{kit.port},raw", 3.5)
        self.assertIsNone(self.report("--from", "0.95s", "--to", "1.1s")["ppk2/current"]["mean"])
        self.assertAlmostEqual(self.report("--from", "2s")["ppk2/current"]["min"], kit_amperes(140, 1031.64), delta=1e-12)

    def test_unplugging_is_a_gap_with_a_reason(self):
        with PowerProfiler(BURSTS) as kit:
            threading.Timer(3, kit.unplug).start()
            self.assertLess(self.record(f"ppk2:{kit.port}", 3.5)["ppk2/current"]["coverage"], 0.99)
        self.assertIn("unplugged", self.messages)


class KitFiles(MeterCase):
    def save(self, samples, version=2):
        self.session = self.home / "trace.ppk2"
        with zipfile.ZipFile(self.session, "w", zipfile.ZIP_DEFLATED) as file:
            file.writestr("session.raw", b"".join((struct.pack("<f", microamperes) + struct.pack(">H", pins)) * count
                                                  for count, microamperes, pins in samples))
            file.writestr("metadata.json", json.dumps(
                {"metadata": {"samplesPerSecond": 100_000, "startSystemTime": 1_700_000_000_000}, "formatVersion": version}))

    def test_charge_pins_and_battery_life(self):
        self.save([(9000, 3, 0x5555), (500, 80_000, 0x5559), (500, 3, 0x5555)] * 10)
        report = self.report("--volts", "3", "--battery", "220mAh")
        charge = 0.95 * 3e-6 + 0.05 * 0.08
        self.assertAlmostEqual(report["ppk2/current"]["total"], charge, delta=1e-12)
        self.assertAlmostEqual(report["ppk2/current"]["battery_life_s"], 0.220 * 3600 / charge, delta=1e-3)
        self.assertAlmostEqual(report["power/system"]["total"], 3 * charge, delta=1e-12)
        self.assertAlmostEqual(report["ppk2/d1"]["mean"], 5)
        self.assertEqual((report["spans"][0]["name"], report["spans"][0]["calls"]), ("D1", 10))
        self.assertAlmostEqual(report["spans"][0]["energy"][0]["total_j"], 0.05 * 0.24)
        self.assertIn("4.00 mC (1.11 µAh)", self.countertop("report", self.session).stdout)

        self.assertEqual(self.countertop("import", self.session, "--volts", "3", "-o", self.home / "t.ctop").returncode, 0)
        self.session = self.home / "t.ctop"
        self.assertEqual(self.report("--battery", "220mAh")["counters"], report["counters"])

    def test_lost_samples_are_gaps_and_small_ones_are_zero(self):
        self.save([(100, 4, 0), (200, 0.2, 0), (100, 0, 0)])
        current = self.report()["ppk2/current"]
        self.assertEqual((current["coverage"], current["min"]), (0.5, 0))
        self.assertAlmostEqual(current["mean"], 2e-6, delta=1e-15)

    def test_a_file_in_the_form_of_those_over_2_gib(self):
        with unittest.mock.patch("zipfile.ZIP64_LIMIT", 10):
            self.save([(1000, 4, 0)])
        self.assertEqual(self.report()["ppk2/current"]["samples"], 1000)

    def test_a_bad_file_is_refused(self):
        self.save([(100, 4, 0)], version=3)
        self.assertIn("version 2", self.countertop("report", self.session).stderr)
        self.save([(100, 4, 0)])
        checksum = struct.pack("<I", zipfile.ZipFile(self.session).getinfo("session.raw").CRC)
        self.session.write_bytes(self.session.read_bytes().replace(checksum, b"\1\2\3\4"))
        self.assertIn("damaged", self.countertop("report", self.session).stderr)
        self.save([])
        self.assertIn("no samples", self.countertop("report", self.session).stderr)
        self.session.write_bytes(self.session.read_bytes()[:-30])
        self.assertIn("cut off", self.countertop("report", self.session).stderr)


if __name__ == "__main__":
    unittest.main(verbosity=2)
