#include "acquisition/stream/DeclaredCounter.h"

#include "acquisition/core/Roles.h"
#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/StreamFormat.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace countertop {
namespace {

bool isUsableId(const std::string& id)
{
    return !id.empty() && id.size() <= longestStreamName &&
           std::ranges::none_of(id, [](unsigned char c) { return c < ' ' || c == '@'; });
}

bool isHeadline(const Counter& counter)
{
    const std::string& id = counter.id.text();
    if (id == "cpu/load" || id == "gpu/load")
        return counter.plotted() == Measure{Unit::Percent};
    return (id == "power/system" || id == "power/cpu" || id == "power/gpu" || id == "power/dram") &&
           counter.plotted() == Measure{Unit::Watt};
}

} // namespace

std::variant<Counter, Phrase> readDeclaredCounter(const nlohmann::json& entry, bool isFromAgent)
{
    const std::string id = textOf(memberOf(entry, "id"));
    if (!isUsableId(id))
        return Phrase::tr("A counter needs an \"id\": up to 200 bytes of text, without @.");
    if (!kindFromName(textOf(memberOf(entry, "kind"))))
        return Phrase::tr(R"(%1 needs a "kind": "level" for a value that holds, or "amount" for what accrues.)")
            .arg(id);
    std::optional<Counter> counter = counterOf(entry);
    if (!counter) {
        return Phrase::tr("%1 needs a \"unit\" without a prefix: count, J, W, Hz, B, s, V, A, °C, %, dBm or RPM.")
            .arg(id);
    }
    if (!suitsItsRole(*counter) ||
        (counter->role == Role::None && !textOf(memberOf(entry, "role")).empty() && !isFromAgent))
        return Phrase::tr("The \"role\" of %1 is unknown or does not suit its unit; leave it out.").arg(id);

    counter->host.clear();
    if (isFromAgent)
        return *counter;
    counter->isPreselected = memberOf(entry, "default") != false;
    counter->source = "stream";
    if (counter->name.english().empty())
        counter->name = {"%1", {id}};
    if (counter->group.english().empty())
        counter->group =
            id.find('/') != std::string::npos ? Phrase{"%1", {id.substr(0, id.find('/'))}} : Phrase::tr("Stream");
    if (counter->description.english().empty())
        counter->description = Phrase::tr("Sent by a stream.");
    if (isHeadline(*counter))
        counter->role = Role::Headline;
    return *counter;
}

} // namespace countertop
