# A stream of 50 counters that each count 1 a millisecond, as fast as it is taken and without end.
BEGIN {
    print "{\"countertop\": 1, \"host\": \"f\"}"
    for (c = 0; c < 50; ++c) {
        print "{\"counters\": [{\"id\": \"c" c "\", \"kind\": \"amount\", \"unit\": \"count\"}]}"
        row = row (c ? "," : "") "\"c" c "\":1"
    }
    for (t = 1; ; ++t)
        print "{\"t\": " t "000000, \"values\": {" row "}}"
}
