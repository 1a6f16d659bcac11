"""Runs both installers on two throwaway Debian machines, under a real systemd: `sudo ./run soak installers`.

The machines are joined by one cable and reach nothing else. They have no screen, so cage runs headless.
It needs root, and Debian's debootstrap and systemd-container.
"""

import argparse
import json
import os
import re
import shutil
import signal
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from tests.soak._machines import ROOT, Machine, make_image, wait_for
from tests.soak.release import RELEASE

VENUE = 'El "Rincón" & Co'
PIN = "482913"
DEALER, KIOSK, GATEWAY = "cardhall-dealer", "cardhall-kiosk", "cardhall-web"
SETTINGS = "/var/lib/cardhall/hall.toml"
HEADLESS = "[Service]\nEnvironment=WLR_BACKENDS=headless WLR_RENDERER=pixman\n"
SERVE = "server/cardhall_server/commands/serve.py"
APP = "client/cardhall_client/kiosk/app.py"
MIGRATE_AND_DIE = """
import sqlite3, sys
if sys.argv[1] == "serve":
    sqlite3.connect("/var/lib/cardhall/hall.sqlite3").execute("PRAGMA user_version = 9999").close()
    sys.exit("This version is broken.")
"""
NEVER_READY = """
import signal, sys
if sys.argv[1] == "serve":
    signal.pause()
"""


def install(machine, arguments, status=0, typed=""):
    return machine.run(f"cd /root/cardhall; deploy/install-{arguments}", status, typed)


def install_changed(machine, arguments, file, addition, status=0):
    """From a clone with something added to one file, which makes it another version."""
    path = machine.path("/root/cardhall") / file
    before = path.read_text()
    path.write_text(before + addition)
    said = install(machine, arguments, status)
    path.write_text(before)
    return said


def show(machine, unit, key):
    return machine.run(f"systemctl show --value --property {key} {unit}")


def release(machine, role):
    return machine.run(f"readlink -e /opt/cardhall/{role}/current")


def moves(machine):
    audit = json.loads(machine.run("cardhall audit --json"))
    assert audit["ok"]
    return audit["moves"]


def play(machine, bots="--blackjack 2 --solitaire 0 --seconds 3"):
    before = moves(machine)
    machine.run(f"cardhall bots {bots} --think-ms 50")
    assert moves(machine) > before


def screens(machine):
    kiosks = json.loads(machine.run("cardhall admin status --json"))["kiosks"]
    return {kiosk["name"]: kiosk["role"] for kiosk in kiosks if kiosk["paired"] and kiosk["online"]}


def restarts_after(machine, unit, signal_name, victim):
    before = show(machine, unit, "InvocationID")
    machine.run(f"kill -{signal_name} {victim}")
    wait_for(lambda: show(machine, unit, "InvocationID") not in ("", before), f"{unit} to be started again")
    wait_for(lambda: show(machine, unit, "ActiveState") == "active", f"{unit} to be ready")


def open_ports(machine):
    return {int(port) for port in re.findall(r"(?m)^\S+ +\d+ +\d+ +\S+:(\d+)", machine.run("ss -Hltn"))}


def page_status(machine, url):
    unverified = "context=ssl._create_unverified_context()"
    script = f"import ssl, urllib.request as u; print(u.urlopen('{url}', {unverified}).status)"
    return machine.ask(f'python3 -c "{script}"')


def gateway_is_well(machine):
    return re.search(r"(?m)^gateway +ok +Phones are sent to\s+(\S+)\.\s", machine.ask("cardhall doctor"))


def the_dealer_installs_at_a_terminal(bar, cabinet):
    bar.run("timedatectl set-timezone Etc/GMT+12")
    assert "--name" in install(bar, "dealer", status=2)
    assert "without the word upgrade" in install(bar, "dealer upgrade", status=2)
    answers = [
        ("venue's name", ""),
        ("venue's name", VENUE),
        ("their phones", "perhaps"),
        ("their phones", "n"),
        ("digits): ", "12"),
        ("more: ", "12"),
        ("digits): ", PIN),
        ("more: ", PIN),
    ]
    said = bar.converse("cd /root/cardhall; deploy/install-dealer", answers)
    assert "The dealer is running" in said
    assert PIN not in said
    assert json.loads(bar.run("cardhall config /var/lib/cardhall/hall.toml --json"))["name"] == VENUE
    assert bar.run(f"ps -o user= {show(bar, DEALER, 'MainPID')}") == "cardhall"
    assert "sudo" in bar.run("runuser -u nobody -- cardhall admin status", status=2)
    play(bar)


def installing_again_changes_nothing(bar, cabinet):
    bar.run("echo '# mine' >>/var/lib/cardhall/hall.toml")
    started = show(bar, DEALER, "InvocationID")
    assert "installed already" in install(bar, "dealer --name Another")
    assert show(bar, DEALER, "InvocationID") == started
    assert bar.path("/var/lib/cardhall/hall.toml").read_text().endswith("# mine\n")


def the_dealer_comes_back_from_a_crash_and_from_a_hang(bar, cabinet):
    restarts_after(bar, DEALER, "KILL", show(bar, DEALER, "MainPID"))
    restarts_after(bar, DEALER, "STOP", show(bar, DEALER, "MainPID"))
    assert "Watchdog timeout" in bar.run(f"journalctl --unit {DEALER}")


def the_dealer_has_its_time_zone_and_its_children(bar, cabinet):
    # From the last zone on Earth to the first is always a new day, which calls for a daily backup.
    bar.run(f"timedatectl set-timezone Pacific/Kiritimati; systemctl restart {DEALER}")
    wait_for(lambda: list(bar.path("/var/lib/cardhall/backups").glob("daily-*.zip")), "the daily backup")
    # A race needs a deal from the child that proves them.
    play(bar, "--blackjack 0 --solitaire 2 --seconds 15")


def a_wall_installs_and_finds_the_hall(bar, cabinet):
    assert "--colour" in install(cabinet, "kiosk --colour red", status=2)
    install(cabinet, "kiosk --wall --language es")
    bar.run("cardhall admin open-pairing 30")
    wait_for(lambda: list(screens(bar).values()) == ["wall"], "the wall to pair")
    started = show(cabinet, KIOSK, "InvocationID")
    assert "installed already" in install(cabinet, "kiosk")
    assert show(cabinet, KIOSK, "InvocationID") == started
    assert "only a screen" in cabinet.run("cardhall admin status", status=2)
    for machine, checks in ((bar, "discovery link disk"), (cabinet, "display discovery link disk")):
        said = machine.run("cardhall doctor")
        assert all(re.search(f"(?m)^{check} +ok", said) for check in checks.split()), said


def phones_are_off_until_asked_for(bar, cabinet):
    assert (open_ports(bar), show(bar, GATEWAY, "NRestarts")) == ({7421, 7422}, "0")
    assert "web = true" in bar.run("cardhall web", status=2)
    assert "scan the code" in install(bar, "dealer --web")
    assert bar.path(SETTINGS).read_text().endswith("# mine\n")
    url = wait_for(lambda: gateway_is_well(bar), "the gateway")[1]
    assert (url, open_ports(bar)) == ("http://10.74.21.1:7423", {7421, 7422, 7423})
    assert page_status(cabinet, f"{url}/wall") == page_status(cabinet, f"{url}/results") == "200"
    assert url in bar.run("cardhall admin join-code")


def the_gateway_keeps_to_itself_and_comes_back(bar, cabinet):
    assert bar.run("ps -o user:20= $(pgrep --full 'cardhall_shared we[b]')") == GATEWAY
    for user, folder in ((GATEWAY, "cardhall"), ("cardhall", GATEWAY)):
        assert "Permission denied" in bar.ask(f"runuser -u {user} -- ls /var/lib/{folder}")
    dealer = show(bar, DEALER, "InvocationID")
    for signal_name in ("KILL", "STOP"):
        restarts_after(bar, GATEWAY, signal_name, show(bar, GATEWAY, "MainPID"))
    assert show(bar, DEALER, "InvocationID") == dealer
    restarts_after(bar, DEALER, "KILL", show(bar, DEALER, "MainPID"))
    wait_for(lambda: gateway_is_well(bar), "the gateway, after the dealer's crash")


def the_gateway_follows_the_settings(bar, cabinet):
    before = bar.path(SETTINGS).read_text()
    keys = 'web_port = 8443\nweb_certificate = "hall.pem"\nweb_key = "hall.key"\n'
    bar.run(f"cat >{SETTINGS}; systemctl restart {DEALER}", typed=keys + before)
    wait_for(lambda: "cannot read" in bar.run(f"journalctl --unit {GATEWAY}"), "the lost certificate's name")
    assert re.search("(?m)^gateway +failed", bar.run("cardhall doctor", status=1))
    bar.run(
        "cd /var/lib/cardhall; runuser -u cardhall -- openssl req -x509 -newkey rsa:2048 -nodes"
        " -subj /CN=hall -keyout hall.key -out hall.pem"
    )
    url = wait_for(lambda: gateway_is_well(bar), "the gateway, with its certificate")[1]
    assert (url, page_status(cabinet, f"{url}/wall")) == ("https://10.74.21.1:8443", "200")
    bar.run(f"cat >{SETTINGS}; systemctl restart {DEALER}", typed=before)


def the_dealer_saves_a_setting_and_a_logo(bar, cabinet):
    """By the orders that the console gives, in a file that the operator has put there as root."""
    before = bar.path(SETTINGS).read_text()
    bar.run(f"rm {SETTINGS}; cat >{SETTINGS}", typed=before)
    bar.run("cardhall admin set name Renamed")
    assert 'name = "Renamed"' in bar.path(SETTINGS).read_text()
    bar.run("cardhall admin undo-set")
    assert bar.path(SETTINGS).read_text() == before
    Image.new("RGB", (64, 64), "gold").save(bar.path("/root/logo.png"))
    logo = json.loads(bar.run("cd /root; cardhall admin logo logo.png --json"))["logo"]
    url = wait_for(lambda: gateway_is_well(bar), "the gateway")[1]
    wait_for(lambda: page_status(cabinet, f"{url}/logo/{logo}") == "200", "the logo to be served")
    assert bar.path(SETTINGS).read_text().endswith("# mine\n")


def the_guide_reaches_a_first_tournament(bar, cabinet):
    guide = (ROOT / "docs/operating.md").read_text()
    programme = re.search("```toml\n(.*?)```", guide, re.DOTALL)[1]
    bar.run("cat >>/var/lib/cardhall/hall.toml", typed=programme)
    for start in ("tournament create", "reload", "status"):
        said = bar.run(re.search(f"(?m)^sudo cardhall admin {start}.*", guide)[0])
    assert "First race" in said


def the_wall_comes_back_from_a_crash_and_from_a_hang(bar, cabinet):
    for signal_name in ("KILL", "STOP"):
        python = cabinet.run(
            f"pgrep --exact --uid {KIOSK} --parent {show(cabinet, KIOSK, 'MainPID')} cardhall"
        )
        assert cabinet.run(f"ps -o unit= {python}") == f"{KIOSK}.service"
        restarts_after(cabinet, KIOSK, signal_name, python)
    assert cabinet.run(f"journalctl --unit {KIOSK}").count("Watchdog timeout") == 1


def a_backup_goes_to_a_stick_and_back(bar, cabinet):
    for before in ("", "mkdir /media/stick;"):
        assert "No stick" in bar.run(f"{before} cardhall backup --to /media/stick", status=2)
    bar.run("mount -t tmpfs -o mode=700 stick /media/stick; cardhall backup --to /media/stick")
    saved = moves(bar)
    play(bar)
    played = moves(bar)
    bar.run("head -c 2000 /media/stick/cardhall-*.zip >/media/stick/torn.zip")
    assert "Nothing was restored" in bar.run("cardhall restore /media/stick/torn.zip", status=2)
    assert (moves(bar), show(bar, DEALER, "ActiveState")) == (played, "active")
    bar.run("cd /media/stick; cardhall restore cardhall-*.zip")
    assert moves(bar) == saved
    wait_for(lambda: screens(bar), "the wall to come back")
    wait_for(lambda: gateway_is_well(bar), "the gateway to come back")
    assert bar.run("find /var/lib/cardhall ! -user cardhall") == ""


def an_upgrade_takes_a_backup_first(bar, cabinet):
    for machine, role, file in ((bar, "dealer", SERVE), (cabinet, "kiosk", APP)):
        old = release(machine, role)
        install_changed(machine, f"{role} upgrade", file, "# newer\n")
        assert release(machine, role) != old
        assert not machine.path(old).exists()
    assert len(list(bar.path("/var/lib/cardhall/backups").glob("before-upgrade-*.zip"))) == 1
    assert "--language es" in cabinet.run(f"ps -o args= {show(cabinet, KIOSK, 'MainPID')}")


def a_failed_upgrade_leaves_the_old_version_running(bar, cabinet):
    play(bar)
    played = moves(bar)
    for machine, role, file, addition, reason in (
        (bar, "dealer", "deploy/locks/web.txt", "not a requirement\n", "could not be installed"),
        (bar, "dealer", SERVE, MIGRATE_AND_DIE, "This version is broken."),
        (cabinet, "kiosk", APP, "raise SystemExit('This version is broken.')\n", "This version is broken."),
    ):
        old = release(machine, role)
        said = install_changed(machine, f"{role} upgrade", file, addition, status=2)
        assert reason in said, said
        assert re.search("as it was.$|running again.$", said), said
        assert (release(machine, role), show(machine, f"cardhall-{role}", "ActiveState")) == (
            old,
            "active",
        ), said
        assert len(list(machine.path(f"/opt/cardhall/{role}").iterdir())) == 2
    assert moves(bar) == played


def an_interrupted_upgrade_goes_back(bar, cabinet):
    old = release(bar, "dealer")
    bar.run(f"cp -r /root/cardhall /root/slow; cat >>/root/slow/{SERVE}", typed=NEVER_READY)
    installer = bar.run("setsid /root/slow/deploy/install-dealer upgrade &>/root/said & echo $!")
    wait_for(lambda: show(bar, DEALER, "ActiveState") == "activating", "the new version", seconds=600)
    bar.run(f"kill -TERM -- -{installer}")
    wait_for(lambda: "old version is running again" in bar.path("/root/said").read_text(), "the way back")
    assert (release(bar, "dealer"), show(bar, DEALER, "ActiveState")) == (old, "active")


def a_kiosk_shares_the_dealers_machine_and_both_start_at_boot(bar, cabinet):
    install(bar, "kiosk")
    bar.run("cardhall admin open-pairing 30")
    wait_for(lambda: sorted(screens(bar).values()) == ["kiosk", "wall"], "the kiosk to pair")
    bar.run("cardhall admin open-pairing 0; cardhall doctor")
    paired = screens(bar)
    for machine in (cabinet, bar):
        machine.shut_down()
        machine.boot()
    bar.cable_to(cabinet)
    wait_for(lambda: screens(bar) == paired, "both screens after the restart")
    wait_for(lambda: gateway_is_well(bar), "the gateway after the restart")


def uninstalling_keeps_the_data(bar, cabinet):
    paired, played = screens(bar), moves(bar)
    install(bar, "kiosk uninstall")
    assert moves(bar) == played
    for machine, role in ((bar, "dealer"), (cabinet, "kiosk")) * 2:
        install(machine, f"{role} uninstall")
        assert (
            machine.ask("pgrep --list-full cardhall; ls -d /opt/cardhall /usr/local/bin/* 2>/dev/null") == ""
        )
        assert machine.run("find /etc/systemd -name 'cardhall*' ! -type d") == ""
    install(cabinet, "kiosk")
    install(bar, "dealer")
    assert moves(bar) == played
    wait_for(lambda: list(screens(bar).values()) == ["wall"], "the wall, with no pairing")
    assert screens(bar).items() < paired.items()


def a_spare_takes_the_hall_over(bar, cabinet):
    assert json.loads(bar.run("cardhall backup --to /root/hall.zip --json"))["file"] == "/root/hall.zip"
    shutil.copy(bar.path("/root/hall.zip"), cabinet.path("/root/hall.zip"))
    played = moves(bar)
    install(bar, "dealer uninstall")
    install(cabinet, "dealer --name Spare --pin-file -", typed=f"{PIN}\n")
    cabinet.run("cardhall restore /root/hall.zip")
    assert moves(cabinet) == played
    wait_for(lambda: screens(cabinet), "the wall to find the spare")
    assert wait_for(lambda: gateway_is_well(cabinet), "the spare's gateway")[1] == "http://10.74.21.2:7423"
    # This hall still trusts the wall, and takes it straight back. What counts is that its folder was found.
    assert "has left" in cabinet.run("cardhall wall --forget-hall")


def the_first_release_upgrades_and_opens_no_port_unasked(bar, cabinet):
    bar.run(f"rm -r /var/lib/cardhall /var/lib/{GATEWAY}; userdel {GATEWAY}")
    bar.copy_commit(RELEASE, "/root/released")
    bar.run("/root/released/deploy/install-dealer --name Old --pin-file -", typed=f"{PIN}\n")
    play(bar)
    played, settings = moves(bar), bar.path(SETTINGS).read_text()
    said = install_changed(bar, "dealer upgrade --web", SERVE, MIGRATE_AND_DIE, status=2)
    assert said.endswith("running again."), said
    assert show(bar, GATEWAY, "LoadState") == "not-found"
    assert "are off" in install(bar, "dealer upgrade")
    assert (open_ports(bar), moves(bar), bar.path(SETTINGS).read_text()) == ({7421, 7422}, played, settings)
    # As the staff console saves: from inside the unit, by a draft that takes the file's place.
    inside = f"nsenter --mount --target {show(bar, DEALER, 'MainPID')} runuser -u cardhall --"
    bar.run(f"{inside} sh -ec 'cp {SETTINGS} {SETTINGS}.new; mv {SETTINGS}.new {SETTINGS}'")
    install(bar, "dealer upgrade --web")
    wait_for(lambda: gateway_is_well(bar), "the old hall's gateway")


STEPS = [
    the_dealer_installs_at_a_terminal,
    installing_again_changes_nothing,
    the_dealer_comes_back_from_a_crash_and_from_a_hang,
    the_dealer_has_its_time_zone_and_its_children,
    a_wall_installs_and_finds_the_hall,
    phones_are_off_until_asked_for,
    the_gateway_keeps_to_itself_and_comes_back,
    the_gateway_follows_the_settings,
    the_dealer_saves_a_setting_and_a_logo,
    the_guide_reaches_a_first_tournament,
    the_wall_comes_back_from_a_crash_and_from_a_hang,
    a_backup_goes_to_a_stick_and_back,
    an_upgrade_takes_a_backup_first,
    a_failed_upgrade_leaves_the_old_version_running,
    an_interrupted_upgrade_goes_back,
    a_kiosk_shares_the_dealers_machine_and_both_start_at_boot,
    uninstalling_keeps_the_data,
    a_spare_takes_the_hall_over,
    the_first_release_upgrades_and_opens_no_port_unasked,
]


def start_machine(image, root, cleanup):
    machine = Machine(image, root)
    machine.copy_clone("/root/cardhall")
    (drop_ins := machine.path(f"/etc/systemd/system/{KIOSK}.service.d")).mkdir()
    (drop_ins / "headless.conf").write_text(HEADLESS)
    cleanup.callback(machine.shut_down)
    machine.boot()
    return machine


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", default="bookworm", help="Debian's release")
    parser.add_argument("--image", type=Path, help="a folder in which to keep Debian between runs")
    arguments = parser.parse_args()
    if os.geteuid() != 0 or not (shutil.which("debootstrap") and shutil.which("systemd-nspawn")):
        sys.exit("Run this as root, after: apt-get install debootstrap systemd-container")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(dir="/var/tmp")))
        image = arguments.image or scratch / "image"
        make_image(image, arguments.suite)
        bar, cabinet = (start_machine(image, scratch / name, cleanup) for name in ("bar", "cabinet"))
        bar.cable_to(cabinet)
        for step in STEPS:
            print(step.__name__.replace("_", " "), flush=True)
            try:
                step(bar, cabinet)
            except AssertionError:
                for machine in (bar, cabinet):
                    print(machine.ask("journalctl --lines 40 --unit 'cardhall-*'"), file=sys.stderr)
                raise
        print("All held.")


if __name__ == "__main__":
    main()
