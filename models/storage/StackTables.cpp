#include "models/storage/StackTables.h"

#include "models/storage/SessionFormat.h"

namespace countertop {

void StackTables::write(Database& database, const StackTrack& track)
{
    if (!m_caveats)
        SessionFormat::createStackTables(database);
    while (std::exchange(m_caveats, track.caveats()) != track.caveats() ||
           m_names != StackNameCounts::of(track.names()))
        database.kept("INSERT INTO stack_names (data) VALUES (?)")
            .with(encodeStackNames(track.names(), track.caveats(), m_names))
            .step();
    for (; m_blocksOfTrack < track.blocks().size(); ++m_blocksOfTrack) {
        const StackBlock& block = track.blocks()[m_blocksOfTrack];
        database.kept("INSERT INTO stack_samples (first_ns, last_ns, data) VALUES (?, ?, ?)")
            .with(storedTime(block.first), storedTime(block.last), block.read())
            .step();
    }
}

} // namespace countertop
