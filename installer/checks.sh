# shellcheck shell=bash
# Shared by the checks of both systems' packages. They define $scratch, a folder for their files.

# shellcheck source=installer/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

phone_port=41001
vrchat_port=41002
bridge_options=(--local-only --source ifacialmocap --route decoder --listen-port "$phone_port"
    --osc "127.0.0.1:$vrchat_port" --osc-listen 41003 --set actions.port=41005)
export bridge_options

# Runs a command with a screen of its own, on a network that has only loopback.
isolated() {
    local unshare=(unshare --net)
    ((EUID == 0)) || unshare+=(--map-root-user)
    # shellcheck disable=SC2016 # The inner shell expands it.
    "${unshare[@]}" bash -c 'ip link set lo up && exec xvfb-run -a -s "-screen 0 1280x900x24" "$@"' _ "$@"
}

# wait_for WHAT COMMAND...: tries for two minutes, as Wine starts slowly on a busy machine.
wait_for() {
    local what=$1 deadline=$((SECONDS + 120))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for $what."
        sleep 0.2
    done
}

# Ends the fakes and whatever else this shell started.
stop_jobs() {
    jobs -p | xargs -r kill 2>/dev/null || true
}

# An iFacialMocap phone whose performer opens and shuts their mouth once a second.
fake_phone() {
    local frame=0
    while sleep 0.02; do
        frame=$((frame + 1))
        printf 'jawOpen-%d|eyeBlink_L-0|=head#0.%03d,0,0,0,0,0|rightEye#0,0,0|leftEye#0,0,0|' \
            $((frame / 25 % 2 * 90)) $((frame % 1000)) >"/dev/udp/127.0.0.1/$phone_port" || true
    done
}

# liblo's oscdump stands in for VRChat, so that another decoder than ours reads the messages.
fake_vrchat() {
    exec oscdump -L "$vrchat_port" >"${scratch:?}/osc.txt"
}

bridge_is_listening() {
    [[ -n $(ss -Hlun "sport = :$phone_port") ]]
}

# The values that VRChat got for a parameter, in order.
received() {
    awk -v address="/avatar/parameters/Facewire/$1" '$2 == address { print $NF }' "${scratch:?}/osc.txt"
}

mouth_has_opened() {
    received Shape/jawOpen | awk '$1 > 0.7 { opened = 1 } END { exit !opened }'
}

avatar_is_neutral() {
    [[ $(received Active | tail -1) == "#F" && $(received Shape/jawOpen | tail -1) == 0.000000 ]]
}

# expect_face_at_vrchat: for a bridge that was just started. It first sends to a closed port for a
# while, as when VRChat starts after Facewire.
expect_face_at_vrchat() {
    wait_for "the bridge to listen" bridge_is_listening
    : >"${scratch:?}/osc.txt"
    fake_phone &
    fakes=($!)
    sleep 2
    fake_vrchat &
    fakes+=($!)
    wait_for "the open mouth to reach VRChat" mouth_has_opened
}

# expect_neutral_avatar BRIDGE_PID: for a bridge that was just told to stop.
expect_neutral_avatar() {
    wait_for "the avatar to be left neutral" avatar_is_neutral
    wait "$1" || true
    kill "${fakes[@]}"
    wait "${fakes[@]}" || true
}

window_is_shown() {
    xdotool search --onlyvisible --name '^Facewire' >/dev/null
}

take_screenshot() {
    wait_for "the window" window_is_shown
    sleep 3
    import -window root -trim "$1"
    (($(identify -format %k "$1") > 50)) || fail "the window is blank: see $1."
    echo "Look at $1" >&2
}

expect_small_download() {
    (($(stat -c %s "$1") < 25000000)) || fail "$1 is larger than 25 MB."
}

# expect_notices FOLDER LIBRARY...: the folder has a file named after each library.
expect_notices() {
    local folder=$1 library
    shift
    for library in "$@"; do
        [[ -n $(find "$folder" -name "*$library*" -size +0) ]] || fail "$library has no notice."
    done
}

# Compares the content: gzip's header names the system that wrote it.
expect_same_package() {
    [[ -n $(tar -tzf "$1") ]] || fail "$1 is empty."
    cmp <(gzip -dc "$1") <(gzip -dc "$2") || fail "$1 and $2 differ."
}
