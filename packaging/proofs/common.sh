# What the proofs share. Each takes the folder of the installers, and one to work in.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
dist=$(realpath -m "${1:-$repository/dist}")
work=$(realpath -m "${2:-$repository/build}")/proofs
version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$repository/desktop_app/__init__.py")
mkdir -p "$work"
export LC_ALL=C.UTF-8

step() { printf '\n== %s (%d s)\n' "$*" "$SECONDS"; }

fail() {
    echo "NOT PROVED: $*" >&2
    exit 1
}

trap 'fail "$BASH_COMMAND"' ERR

# Starts a screen of its own, on the first free number unless PROOF_DISPLAY names one.
start_screen() {
    local number
    exec {ready}< <(exec Xvfb ${PROOF_DISPLAY:+"$PROOF_DISPLAY"} -displayfd 1 -noreset \
        -screen 0 1366x768x24 -nolisten tcp 2> /dev/null)
    screen=$!
    trap 'kill "$screen"' EXIT
    read -r -u "$ready" number || fail "Xvfb did not start"
    export DISPLAY=:$number
}

# Under wine a crash can exit with 0, so the last line must say so too.
self_test() {
    local report
    report=$("$@" self-test | tr -d '\r' | tee >(cat >&2)) || fail "the self-test failed"
    [[ $report == *"The self-test passed." ]] || fail "the self-test did not finish"
}

# photograph TITLE NAME: waits for a window with that in its title, and saves the screen.
photograph() {
    local deadline=$((SECONDS + 300))
    until [[ $(xwininfo -root -tree 2> /dev/null || true) == *"$1"* ]]; do
        ((SECONDS < deadline)) || fail "no window called $1 opened"
        sleep 1
    done
    sleep 8
    import -window root "$work/$2.png"
    echo "Look at $work/$2.png"
}
