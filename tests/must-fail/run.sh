#!/bin/bash
# Checks that each faulty definition file gives exactly the messages that its comments expect:
#   # expect 7:12: error: words that the message contains     (or `warning:`; other.inc.yaml:7:12: for an include)
#   # expect-also: words anywhere in the output
set -euo pipefail

# Prints what differs between the expectations in file $1 and the output in file $2.
differences() {
    awk -v self="${1##*/}" '
        FILENAME == ARGV[1] {
            if (sub(/^# expect-also: /, ""))
                also[++alsos] = $0
            else if (sub(/^# expect /, ""))
                wanted[++wants] = (/^[0-9]+:[0-9]+: / ? self ":" : "") $0
            next
        }
        { output = output $0 "\n" }
        match($0, /^([^ ]+: )?(error|warning): /) {
            head[++messages] = substr($0, 1, RLENGTH)
            sub(/.*\//, "", head[messages])
            words[messages] = substr($0, RLENGTH + 1)
        }
        END {
            if (!wants)
                print "the file expects nothing"
            for (w = 1; w <= wants; w++) {
                for (m = 1; m <= messages; m++) {
                    rest = substr(wanted[w], length(head[m]) + 1)
                    if (!met[m] && index(wanted[w], head[m]) == 1 && index(words[m], rest))
                        break
                }
                if (m > messages)
                    print "missing: " wanted[w]
                met[m] = 1
            }
            for (m = 1; m <= messages; m++)
                if (!met[m])
                    print "not expected: " head[m] words[m]
            for (a = 1; a <= alsos; a++)
                if (!index(output, also[a]))
                    print "missing: " also[a]
        }' "$1" "$2"
}

(($#)) || set -- tests/must-fail/*/*.yaml
count=0 failures=0
for file; do
    [[ $file != *.inc.yaml ]] || continue
    status=0
    "$TBLGEN" check --werror "$file" 2>"$SCRATCH/messages" || status=$?
    faults=$(differences "$file" "$SCRATCH/messages")
    count=$((count + 1))
    if [[ $status != 1 || -n $faults ]]; then
        failures=$((failures + 1))
        printf 'FAILED %s (exit status %s)\n%s\n' "$file" "$status" "$faults"
        sed 's/^/    /' "$SCRATCH/messages"
    fi
done
echo "$((count - failures)) of $count faulty definitions are refused as expected"
((failures == 0))
