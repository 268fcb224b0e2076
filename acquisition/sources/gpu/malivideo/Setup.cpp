#include "acquisition/sources/gpu/malivideo/Setup.h"

#include "acquisition/sources/gpu/malivideo/EventsXml.h"

namespace countertop::malivideo {

Setup::Setup(const SourceSettings& settings)
{
    constexpr std::size_t longestName = 90;
    const auto& [eventsFlag, rawFlag, socketFlag] = flags;
    if (const auto given = settings.find(eventsFlag.name); given != settings.end())
        entries = readEventsXml(given->second);
    if (const auto given = settings.find(rawFlag.name); given != settings.end())
        raw = std::make_shared<RawLog>(given->second);
    if (const auto given = settings.find(socketFlag.name); given != settings.end())
        socketName = given->second;
    if (socketName.empty() || socketName.size() > longestName) {
        throw SettingError(
            {Phrase::tr("'%1' cannot name a socket.").arg(socketName), Phrase::tr("Give from 1 to 90 bytes.")});
    }
}

} // namespace countertop::malivideo
