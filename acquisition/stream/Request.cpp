#include "acquisition/stream/Request.h"

#include "acquisition/core/NameTable.h"
#include "acquisition/stream/CatalogueJson.h"

#include <nlohmann/json.hpp>

namespace countertop {
namespace {

constexpr NameTable<Request::Type, 6> requestNames{{"select", "interval", "sync", "read", "rescan", "wish"}};

} // namespace

std::string Request::toLine() const
{
    nlohmann::json object{{"ask", requestNames.nameOf(type)}};
    if (type == Type::Select || type == Type::Wish)
        object["counters"] = counters;
    else if (type == Type::Interval)
        object["ns"] = interval.count();
    else if (type != Type::Rescan)
        object["id"] = id;
    if (!slow.empty())
        object["slow"] = slow;
    return toText(object) + '\n';
}

std::optional<Request> Request::fromLine(std::string_view line)
{
    const auto object = nlohmann::json::parse(line, nullptr, false);
    const std::optional<Type> type = requestNames.find(textOf(memberOf(object, "ask")));
    const nlohmann::json& counters = memberOf(object, "counters");
    const nlohmann::json& number = memberOf(object, type == Type::Interval ? "ns" : "id");
    if (!type || !(type == Type::Select || type == Type::Wish ? counters.is_array()
                                                              : type == Type::Rescan || number.is_number_integer()))
        return std::nullopt;

    Request request{*type, number.is_number_integer() ? number.get<std::int64_t>() : 0};
    request.interval = Duration(request.id);
    for (std::size_t i = 0; counters.is_array() && i < counters.size(); ++i)
        request.counters.push_back(textOf(counters[i]));
    const nlohmann::json& slow = memberOf(object, "slow");
    for (std::size_t i = 0; slow.is_array() && i < slow.size(); ++i)
        request.slow.push_back(textOf(slow[i]));
    return request;
}

} // namespace countertop
