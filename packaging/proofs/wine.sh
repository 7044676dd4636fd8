#!/usr/bin/env bash
# Proves setup.exe and the portable zip under wine, which is not Windows. wine.sh [DIST [CACHE]]
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export KMP_AFFINITY=disabled # wine cannot describe the processors to torch's OpenMP
drive=$WINEPREFIX/drive_c
user=$drive/users/$(id -un)
installed="$user/AppData/Local/Programs/Perceptron Lab"
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Perceptron Lab.lnk"
project="$drive/课程 files/第一课 one.plab"
keys=('Classes\.plab' 'Classes\PerceptronLab.Project'
    'Microsoft\Windows\CurrentVersion\Uninstall\PerceptronLab')

registered() { wine reg query "HKCU\\Software\\$1" &> /dev/null; }
# Python under wine can write to a pipe, but not to a file that the shell has opened.
lab() { wine "$installed/perceptron-lab.exe" "$@" 2>&1 | cat; }

exec < /dev/null
step "Making an empty Windows 10"
start_screen
rm -rf "$WINEPREFIX"
trap 'wineserver -k; kill "$screen"' EXIT # the server of this prefix alone
wine winecfg -v win10 &> /dev/null
wineserver -w
# Every Windows 10 has Microsoft's Universal C runtime. wine's own lacks functions that numpy calls.
cp "$work/../conda-windows/ucrtbase.dll" "$drive/windows/system32/"
WINEDLLOVERRIDES+=";ucrtbase=n,b"
random=$drive/windows/system32/bcryptprimitives.dll
[[ -e $random ]] || x86_64-w64-mingw32-gcc -shared -o "$random" "${0%/*}/bcryptprimitives.c"
mkdir -p "${project%/*}"

step "Installing"
wine "$dist/perceptron-lab-$version-windows-setup.exe" /S
[[ -f $shortcut ]] || fail "there is no menu entry"
for key in "${keys[@]}"; do registered "$key" || fail "$key is not registered"; done

step "The installed copy"
self_test lab
lab train "$(winepath -w "$installed/app/desktop_app/resources/data/iris.csv")" \
    --save "$(winepath -w "$project")"

step "Opening a project by its file type"
for key in "${keys[@]:0:2}"; do # Windows shows a user's file types under HKCR, and wine does not
    wine reg copy "HKCU\\Software\\$key" "HKCR\\${key#*\\}" /s /f > /dev/null
done
wine start "$(winepath -w "$project")" &> /dev/null || fail "the file type does not start it"
photograph "one.plab" wine
wineserver -k
wineserver -w

step "Uninstalling"
wine "$installed/Uninstall.exe" /S
wineserver -w # it goes on in a copy of itself
[[ ! -e $installed ]] || fail "it left $(find "$installed" | head)"
[[ ! -e $shortcut ]] || fail "it left the menu entry"
[[ ! -e "$user/AppData/Local/Perceptron Lab/Cache" ]] || fail "it left its compiled loops"
for key in "${keys[@]}"; do ! registered "$key" || fail "$key is still registered"; done
[[ -s $project ]] || fail "the user's project is gone"

step "The portable zip, through the program that has no console"
unzip -q "$dist/perceptron-lab-$version-windows-portable.zip" -d "$drive/U 盘"
windowed() {
    wine "$drive/U 盘/Perceptron Lab/Perceptron Lab.exe" "$@" --log 'C:\report.txt' &> /dev/null
    cat "$drive/report.txt"
}
self_test windowed
step "Proved under $(wine --version 2> /dev/null)"
