# What the two installers share. Each sets `role`, `user`, `data` and `lock`, and then reads this file.
#
# A release is a Python environment with a copy of deploy/, in /opt/cardhall/ROLE/CHECKSUM. A new one is built
# beside the one that is running, and the `current` link moves only when it is complete. If it does not start,
# or the installer is interrupted, the link moves back.
# shellcheck shell=bash

: "${role:?}" "${user:?}" "${data:?}"
export PATH=/usr/sbin:/usr/bin:/sbin:/bin
umask 022

clone=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
releases=/opt/cardhall/$role
current=$releases/current
unit=cardhall-$role.service
no_sleep=/etc/systemd/sleep.conf.d/cardhall-$role.conf
old_release=$(readlink -e "$current" || true)
new_release=

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 2; }

as_user() { setpriv --reuid "$user" --regid "$user" --init-groups env HOME="$data" "$@"; }

# $1 is install, upgrade or uninstall.
begin() {
    [ "$(id -u)" = 0 ] || fail "Run this again with sudo in front."
    { command -v apt-get >/dev/null && [ -d /run/systemd/system ]; } ||
        fail "This installer needs Debian, running systemd. Elsewhere, start Cardhall with ./run."
    [ "$1" != upgrade ] || [ -n "$old_release" ] ||
        fail "No $role is installed here: run this again without the word upgrade."
    [ "$1" = uninstall ] || [ -f "$clone/pyproject.toml" ] ||
        fail "Run this from a whole copy of Cardhall: $clone is not one."
    exec 9>/run/cardhall-installer.lock
    flock --nonblock 9 || fail "Another Cardhall installer is running: let it finish first."
}

# Debian's packages for this role, and any others that are named.
install_packages() {
    local package wanted missing=()
    mapfile -t wanted <"$clone/deploy/$role/packages"
    for package in "${wanted[@]}" "$@"; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "Installing Debian's packages: ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update </dev/null >&2 || true # one stale source need not stop the install
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >/dev/null ||
        fail "They could not be installed: check this machine's internet connection, and run this again."
}

# $1 is the user, $2 its folder, and $3 what it runs.
make_user() {
    id "$1" >/dev/null 2>&1 ||
        useradd --system --user-group --home-dir "$2" --shell /usr/sbin/nologin --comment "Cardhall $3" "$1"
    install -d -m 700 "$2"
    # The folder may have come from another machine, where the user had another number.
    chown -R "$1:" "$2"
}

# Arcade's dependencies have wheels up to Python 3.13. The rest runs on any from 3.11.
find_python() {
    local newest=99 needed="3.11 or newer"
    [ "$role" != kiosk ] || newest=13 needed="3.11, 3.12 or 3.13"
    for python in python3 python3.13 python3.12 python3.11; do
        ! "$python" -c "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, $newest))" 2>/dev/null || return 0
    done
    fail "The $role needs Python $needed, and this machine has $(python3 --version). Debian 12 and 13 have one that suits."
}

# An environment works only with the Python that made it, so that counts too.
source_checksum() (
    cd "$clone" || exit
    {
        "$python" -c 'import sys; print(sys.version_info[:2])'
        find pyproject.toml shared server client deploy -name __pycache__ -prune -o -type f -print0 |
            LC_ALL=C sort -z | xargs -0 sha256sum
    } | sha256sum | cut -c 1-12
)

build_release() {
    find_python
    new_release=$releases/$(source_checksum)
    [ ! -e "$new_release/complete" ] || return 0
    say "Installing Cardhall in $releases"
    local pip=("$new_release/bin/python" -m pip --disable-pip-version-check --no-cache-dir install --quiet)
    "$python" -m venv --clear "$new_release" >&2 || abandon "$python cannot make an environment: install $python-venv."
    "${pip[@]}" --require-hashes -r "$clone/deploy/locks/${lock:?}.txt" </dev/null >&2 ||
        abandon "Python's packages could not be installed, for the reason above."
    "${pip[@]}" --no-deps --no-build-isolation "$clone" </dev/null >&2 ||
        abandon "This copy of Cardhall could not be installed: fetch it again."
    cp -r "$clone/deploy" "$new_release/"
    # A copy from a ZIP file or a USB stick has lost its permissions.
    chmod -R u=rwX,go=rX "$new_release"
    chmod 755 "$new_release"/deploy/{install-*,dealer/introduce-gateway,kiosk/take-console}
    sync --file-system "$new_release"
    touch "$new_release/complete"
}

abandon() {
    [ "$new_release" = "$old_release" ] || rm -rf "$new_release"
    fail "$1${old_release:+ The $role is as it was.}"
}

make_current() {
    ln -sfn "$1" "$current.new"
    mv -T "$current.new" "$current"
    remove_gateway_unit # an older release has none
    install -m 644 "$1/deploy/$role"/*.service /etc/systemd/system/
    install -D -m 644 "$1/deploy/no-sleep.conf" "$no_sleep"
    install -D -m 755 "$1/deploy/cardhall" /usr/local/bin/cardhall
    systemctl daemon-reload
    systemctl --quiet enable "$unit"
}

remove_gateway_unit() { [ "$role" != dealer ] || rm -f /etc/systemd/system/cardhall-web.service; }

is_running() { systemctl --quiet is-active "$unit"; }

# True once the unit has said that it is ready, and is still there a moment later. Otherwise shows why not.
start_unit() {
    local since pid
    since=$(date +%s.%6N)
    if systemctl start "$unit" 2>/dev/null; then
        pid=$(systemctl show --value --property MainPID "$unit")
        sleep 3
        # In a trap, a bare return would give the status from before the trap.
        is_running && [ "$(systemctl show --value --property MainPID "$unit")" = "$pid" ] && return 0
    fi
    systemctl stop "$unit"
    journalctl --quiet --no-pager --output cat --lines 20 --since "@$since" --unit "$unit" >&2
    return 1
}

# Runs the function $1 if the installer ends, for whatever reason, before `keep_release`.
on_failure() {
    # The terminal may be gone, so a message that cannot be written must not end the way back.
    # shellcheck disable=SC2064
    trap "trap '' HUP INT PIPE TERM; set +e; $1; exit 2" EXIT
    trap exit HUP INT TERM
}

keep_release() {
    trap - EXIT HUP INT TERM
    find "$releases" -mindepth 1 -maxdepth 1 -type d ! -path "$new_release" -exec rm -rf {} +
}

remove_program() {
    [ ! -e "/etc/systemd/system/$unit" ] || systemctl --quiet disable --now "$unit"
    rm -rf "/etc/systemd/system/$unit" "$no_sleep" "$releases"
    remove_gateway_unit
    systemctl daemon-reload
    systemctl reset-failed "$unit" cardhall-web.service 2>/dev/null || true
    # The other role may still need the command.
    if [ ! -d /opt/cardhall ] || rmdir /opt/cardhall 2>/dev/null; then
        rm -f /usr/local/bin/cardhall
    fi
}

uninstall() {
    remove_program
    say "The $role is uninstalled. Its data is still in $data, and installing again takes it up."
}
