#!/bin/sh
# Stands in for "hdc shell SP_daemon": sp_daemon_stand_in.sh RELEASE ROUNDS PAUSE STATE_FILE [RUNS]
# It prints as that release does, with PAUSE seconds between rounds, whose timestamps are a second apart. STATE_FILE
# counts its runs, each of which begins RUN_MS, or 10 s, after the one before; after RUNS of them it refuses.
release=$1 rounds=$2 pause=$3
run=$(cat "$4" 2>/dev/null || echo 0)
echo $((run + 1)) >"$4"
if [ "$run" -ge "${5:-1000}" ]; then
    echo 'Not a development mode state'
    exit 0
fi

round=0
while [ $round -lt "$rounds" ]; do
    time="timestamp=$((1710916175201 + run * ${RUN_MS:-10000} + round * 1000))"
    # The plug-in has nothing yet in the first round.
    data=gpuCounterData=57000_100_399_1197_6000000000_171000_57000_43_9_20_0_12\;
    [ $round -eq 0 ] && data=
    keys="TotalcpuUsage=25.000000 currentNow=-500 fps=60 $data gpuFrequency=279000000 gpuLoad=61.000000"
    if [ "$release" = 5 ]; then keys="$time $keys voltageNow=4000000"; else keys="$keys $time voltageNow=4000000"; fi
    text=$(
        order=0
        for key in $keys; do
            printf '\r\norder:%d %s' $order "$key"
            order=$((order + 1))
        done
    )
    if [ "$release" = 5 ]; then printf '%s\r\n\r\n' "$text"; else printf '%s\r\n' "$text" >&2; fi
    sleep "$pause"
    round=$((round + 1))
done
echo 'command exec finished!'
