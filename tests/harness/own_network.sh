#!/usr/bin/env bash
# Runs a command beside an Avahi of its own, on loopback and a network that leads nowhere.
# Start it with `unshare -rnm`: everything here happens in those new namespaces.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

if [[ $(ip -o link show up) ]]; then
    echo "This is not a new network namespace." >&2
    exit 1
fi
ip link set lo up
ip link add lan type veth peer name far
ip address add 192.0.2.1/24 dev lan
ip link set lan up
ip link set far up

# The namespace has only one user, whom Avahi must take for its own.
mount -t tmpfs tmpfs /run
printf 'root:x:0:0::/:/bin/sh\navahi:x:0:0::/:/bin/sh\n' >/run/passwd
printf 'root:x:0:\navahi:x:0:\n' >/run/group
mount --bind /run/passwd /etc/passwd
mount --bind /run/group /etc/group
printf '[server]\nhost-name=peer\nuse-ipv6=no\n' >/run/avahi.conf

export DBUS_SYSTEM_BUS_ADDRESS=unix:path=/run/bus
trap 'jobs -p | xargs -r kill' EXIT
wait_for() {
    for _ in {1..200}; do
        "$@" && return
        sleep 0.1
    done
    return 1
}
dbus-daemon --session --nofork --address="$DBUS_SYSTEM_BUS_ADDRESS" &
wait_for test -S /run/bus
avahi-daemon --no-drop-root --no-chroot --no-rlimits --file=/run/avahi.conf 2>/run/avahi.log &
wait_for grep -q 'startup complete' /run/avahi.log || cat /run/avahi.log >&2
"$@"
