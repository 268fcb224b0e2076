#pragma once

#include "models/storage/SessionWriter.h"
#include "tests/support/Sessions.h"

namespace countertop::test {

/// Two seconds of power/cpu: 1.5 W, then 3.5 W.
inline QString saveRamp(const QString& path)
{
    Counter power = makeCounter("power/cpu", Kind::Amount, Unit::Joule);
    power.name = Phrase{"CPU power"};
    Session session = makeSession({power});
    session.append(std::array{record(0, 0s, 1s, 1.5), record(0, 1s, 2s, 3.5)}, at(2s));
    SessionWriter::save(session, path, Overwrite::No);
    return path;
}

} // namespace countertop::test
