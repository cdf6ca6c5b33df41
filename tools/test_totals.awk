# Reads the log of each test file. Prints those that failed, and then the totals in Check's words.
# A log ends with the line "exit status N".

{
    text = text $0 "\n"
}

/^[0-9]+%: Checks: [0-9]+, Failures: [0-9]+, Errors: [0-9]+$/ {
    checks += $3
    failures += $5
    errors += $7
    faults_in_file = $5 + $7
}

/^exit status [0-9]+$/ {
    if ($3 != 0) {
        printf "\n%s:\n%s\n", FILENAME, text
    }
    # A file that crashed, or that has no tests, counts as one error.
    if ($3 != 0 && faults_in_file == 0) {
        checks++
        errors++
    }
    text = ""
    faults_in_file = 0
}

END {
    percent = checks > 0 ? 100 * (checks - failures - errors) / checks : 0
    printf "%d%%: Checks: %d, Failures: %d, Errors: %d\n", percent, checks, failures, errors
    if (checks == 0 || failures + errors > 0) {
        exit 1
    }
}
