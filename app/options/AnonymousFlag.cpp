#include "app/options/AnonymousFlag.h"

#include "models/check/AnonymousSession.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"

namespace countertop {

void AnonymousFlag::addTo(CLI::App& parser)
{
    parser.add_flag(
        "--anonymous", m_isGiven,
        "Leave out the names of hosts, users, processes and files, commands,\npaths, serial numbers and notes");
}

void AnonymousFlag::applyTo(Session& session) const
{
    if (m_isGiven)
        session = anonymised(session);
}

void AnonymousFlag::applyToFile(const QString& path) const
{
    if (!m_isGiven)
        return;
    const Session session = anonymised(openSession(path).session);
    SessionWriter::save(session, path, Overwrite::Yes, session.catalogue().all());
}

QString AnonymousFlag::nameFor(const QString& name, std::size_t place) const
{
    return m_isGiven ? QString("Session %1").arg(place + 1) : name;
}

} // namespace countertop
