#!/bin/sh
# Installs the packages that a job needs, if any are missing.
# Usage: tools/setup.sh build|lint|screenshots|bench|quality|fuzz|deb ...
set -eu

packages_for() {
    case $1 in
    build) echo gcc libc6-dev make pkg-config libncurses-dev libgmp-dev libgsl-dev libjansson-dev \
        libcsv-dev libunistring-dev check libvterm-dev libxml2-utils locales ;;
    lint) echo clang clang-format clang-tidy shellcheck flake8 mypy ;;
    screenshots) echo tmux python3-pyte python3-pil fonts-dejavu-core ;;
    bench) echo python3-numpy dicelab htop mawk time ;;
    quality) echo dieharder ;;
    fuzz) echo clang libclang-rt-dev ;;
    deb) echo dpkg-dev ;;
    *) echo "setup: \"$1\" is not a job. See the top of $0." >&2 && exit 2 ;;
    esac
}

can_build() {
    pkg-config --exists ncursesw gmp gsl jansson check vterm 2>/dev/null &&
        command -v xmllint >/dev/null && [ -e /usr/share/i18n/locales/de_DE ] &&
        printf '#include <%s.h>\n' csv unistr | "${CC:-cc}" -E - >/dev/null 2>&1
}

missing=
for job in "$@"; do
    packages=$(packages_for "$job")
    if [ "$job" = build ] && can_build; then
        continue
    fi
    for package in $packages; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing="$missing $package"
        fi
    done
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Please install your system's versions of these Debian packages, then run make:" >&2
    echo " $missing" >&2
    exit 1
fi

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Please ask an administrator to run: apt-get install$missing" >&2
        exit 1
    fi
}

echo "Installing:$missing"
# One unreachable source must not stop an install that the others can serve.
as_root apt-get update -qq || true
# shellcheck disable=SC2086 # the list is meant to split into words
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
