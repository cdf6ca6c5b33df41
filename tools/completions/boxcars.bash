# Bash completion for boxcars.

_boxcars() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='roll odds match wait compare check mystery lessons'
    local options='--seed --generator --depth --view --format --output --fractions --threads
        --interactive --plain --name --theme --ascii --hide-odds --no-motion --help --version'
    local word command='' views='exactly' words=''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done

    case $command in
    '') words=$commands ;;
    roll) options+=' --sides --rolls --until' views+=' ways long-run' ;;
    odds) options+=' --sides --rolls' views+=' ways long-run gaps at-least at-most' ;;
    match) options+=' --sides --rolls --repeats' views+=' repeats' ;;
    wait) options+=' --sides --until --repeats' views+=' at-least at-most due' ;;
    compare) options+=' --rolls' views+=' duels at-least at-most' ;;
    check) options+=' --dice --layout --column --where --skip-bad' views+=' gaps long-run' ;;
    mystery) options+=' --sides --rolls --bias' ;;
    lessons) words='why-7 long-run due science-fair circle bad-computer' ;;
    esac

    [[ $current == -* ]] && words=$options
    case $previous in
    --generator) words='xoshiro libc randu' ;;
    --format) words='table csv json markdown svg' ;;
    --theme) words='auto light dark mono' ;;
    --layout) words='rolls sum tally wide' ;;
    --bias) words='slight medium strong' ;;
    --view) words=$views ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# With nothing to offer, Bash falls back on file names.
complete -o default -F _boxcars boxcars
