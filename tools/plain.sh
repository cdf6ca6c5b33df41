#!/bin/sh
# Prints each place in some C files, or in their headers, that tools/plain.query objects to.
# Usage: echo FILE ... | tools/plain.sh COMPILER-OPTION ...
set -eu

# clang-query keeps every file that it is given in memory, so it gets a few at a time.
found=$(xargs -n 20 | while read -r files; do
    # shellcheck disable=SC2086 # the list is meant to split into words
    clang-query -f tools/plain.query $files -- "$@" -w -fno-caret-diagnostics 2>&1 || exit
done) || {
    echo "$found" >&2
    exit 1
}

# A file that does not compile has not been checked, so its errors are printed too.
echo "$found" | sed -n -e "s|^$(pwd -P)/||" -e "s|^$PWD/||" -e '/error: /p' \
    -e 's/:[0-9]*: note: "\(.*\)" binds here$/: \1/p' | sort -u | sort -s -t: -k1,1 -k2,2n
