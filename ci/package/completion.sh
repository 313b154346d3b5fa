# shellcheck shell=bash
# Bash completion for py27fuzz. Commands, options, their choices and the targets all come from its --help.

_py27fuzz_targets() {
    "$1" run --help 2>/dev/null | sed -n 's/^  \([a-z]*\): .*/\1/p'
}

# _py27fuzz_words PROGRAM COMMAND PREVIOUS CURRENT: what may come next. Nothing leaves it to the names of files.
_py27fuzz_words() {
    local help value=
    help=$("$1" "$2" --help 2>/dev/null)
    [[ $3 =~ ^-[-a-z]+$ ]] && value=$(sed -En "s/^  (-., )?$3=(\S+) .*/\2/p" <<<"$help")
    if [ "$3" = --target ]; then
        _py27fuzz_targets "$1"
    elif [[ $value == *'|'* ]]; then
        echo "${value//|/ }"
    elif [[ -z $value && $4 == -* ]]; then
        sed -En 's/^  (-., )?(--[-a-z]+).*/\2/p' <<<"$help"
    elif [[ -z $value && $help == *'TARGET...'* ]]; then
        _py27fuzz_targets "$1"
    fi
}

_py27fuzz() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 words
    # Bash makes three words of --engine=afl.
    if [ "$current" = = ]; then
        current=
    elif [ "$previous" = = ]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [ "$COMP_CWORD" = 1 ]; then
        words="--help --version $("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][-a-z]*\) .*/\1/p')"
    else
        words=$(_py27fuzz_words "$program" "${COMP_WORDS[1]}" "$previous" "$current")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _py27fuzz py27fuzz
