# shellcheck shell=bash
# Fetches Debian source packages without changing the machine's own APT settings.

# shellcheck source=installer/windows/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Prints the machine's Debian archives as deb-src lines; with a suite named, that suite alone.
source_lines() {
    local filter=('Origin: Debian' 'Component: main') suite=${1:-}
    [[ -z $suite ]] || filter+=('Label: Debian')
    # shellcheck disable=SC2016 # APT expands these.
    apt-get indextargets --format '$(REPO_URI) '"${suite:-\$(RELEASE)}" "${filter[@]}" | sort -u |
        sed 's|.*|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & main|'
}

# fetch_source PACKAGE [SUITE]: unpacks it, with Debian's patches, into $cross/sources/PACKAGE.
fetch_source() {
    local package=$1 suite=${2:-}
    local download=$cross/downloads/$package state=$cross/apt/${suite:-own}
    [[ ! -d $cross/sources/$package ]] || return 0

    rm -rf "$download"
    mkdir -p "$download" "$cross/sources" "$state/lists/partial"
    source_lines "$suite" >"$state/sources.list"
    [[ -s $state/sources.list ]] || fail "APT knows no Debian archive. On Debian 12, run apt-get update."
    local apt=(apt-get -qq -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=-
        -o Dir::State::lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update >&2
    (cd "$download" && "${apt[@]}" source --download-only --only-source "$package" >&2)
    # APT has checked the files against the archive's signature.
    dpkg-source --no-copy --no-check -q -x "$download"/*.dsc "$download/unpacked" >&2
    mv "$download/unpacked" "$cross/sources/$package"
}
