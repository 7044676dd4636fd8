# What the proofs share. Each takes the folder of the installers, and one to work in.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
dist=$(realpath -m "${1:-$repository/dist}")
work=$(realpath -m "${2:-$repository/build}")/proofs
version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$repository/desktop_app/__init__.py")
proof=$(basename "$0" .sh) # in the names of scratch files, so that two proofs can run at once
mkdir -p "$work"
export LC_ALL=C.UTF-8

step() { printf '\n== %s (%d s)\n' "$*" "$SECONDS"; }

fail() {
    echo "NOT PROVED: $*" >&2
    exit 1
}

trap 'fail "$BASH_COMMAND"' ERR

site_packages() { "$1" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))'; }

# run_tests PYTHON [PYTEST ARGUMENT...]: with no arguments the whole suite, on up to four cores.
run_tests() {
    step "The tests"
    (($# > 1)) || set -- "$1" --numprocesses=auto --maxprocesses=4 --dist=worksteal
    cd "$repository"
    unset PYTHONDONTWRITEBYTECODE # pip has compiled nothing
    "$1" -m pytest "${@:2}"
    step "Proved"
}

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

models=(two-lines least-squares lda logistic gda perceptron mlp) # the last must leave a cache
points=$'x1,x2,y\n3,3,1\n4,3,1\n4,5,1\n1,1,-1\n0,2,-1\n2,0,-1'

# Processor time in milliseconds, which other work on the computer disturbs less than the clock.
processor_time() {
    local TIMEFORMAT='%3U %3S' user system
    local output=$work/$proof-output.txt times=$work/$proof-times.txt
    { time "$@" > "$output" 2>&1; } 2> "$times" || fail "$(< "$output")"
    grep -q train_accuracy "$output" || fail "$(< "$output")"
    read -r user system < "$times"
    echo $((10#${user/./} + 10#${system/./}))
}

# first_runs ROUNDS WIPE LAB TABLE MODEL...: the command LAB trains each model on TABLE after the
# command WIPE has emptied the account, and then again. The first may take 1.5 times as long.
first_runs() {
    local rounds=$1 wipe=$2 lab=$3 table=$4 model first later round taken
    for model in "${@:5}"; do
        first=$((2 ** 31)) later=$((2 ** 31))
        for ((round = 0; round < rounds; round++)); do
            "$wipe"
            taken=$(processor_time "$lab" train "$table" --model "$model" --json)
            first=$((taken < first ? taken : first))
            taken=$(processor_time "$lab" train "$table" --model "$model" --json)
            later=$((taken < later ? taken : later))
        done
        echo "$model: $first ms at first, $later ms later"
        ((2 * first <= 3 * later)) || fail "the first run of $model is too slow"
    done
}

# compiled_nothing CACHE APP: the user's cache holds just the kernels that APP ships for a target.
compiled_nothing() {
    local used=("$1/compiled-$version"-*)
    diff -r "${used[0]}" "$2/desktop_app/models/kernels/precompiled/${used[0]##*"$version"-}" ||
        fail "it compiled kernels that should have been shipped"
}
