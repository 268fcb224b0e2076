#include "acquisition/stream/CatalogueJson.h"

#include "acquisition/core/GivenName.h"
#include "acquisition/core/NameTable.h"

#include <nlohmann/json.hpp>

namespace countertop {
namespace {

using nlohmann::json;

constexpr NameTable<Role, 25> roleNames{{"",
                                         "headline",
                                         "input-power",
                                         "platform-power",
                                         "slow-input-power",
                                         "battery-draw",
                                         "cpu-power",
                                         "apu-power",
                                         "cpu-rail-power",
                                         "dram-power",
                                         "dram-rail-power",
                                         "discrete-gpu-power",
                                         "integrated-gpu-power",
                                         "gpu-load",
                                         "gpu-part-load",
                                         "core-load",
                                         "core-clock",
                                         "cpu-event",
                                         "state",
                                         "throttle",
                                         "frames",
                                         "cpu-temperature",
                                         "gpu-temperature",
                                         "process-load",
                                         "process-power"}};
constexpr NameTable<Topic, 5> topicNames{{"power", "gpu-load", "cpu-load", "cpu-events", ""}};

json phraseToJson(const Phrase& phrase)
{
    json parts = json::array({phrase.pattern});
    for (const std::string& fact : phrase.facts)
        parts.push_back(fact);
    return parts;
}

Phrase phraseOf(const json& value)
{
    // A user's own words are a fact, so that they are never taken for one of ours and translated.
    if (value.is_string())
        return {"%1", {textOf(value)}};
    if (!value.is_array() || value.empty())
        return {};
    Phrase phrase{textOf(value.front()), {}};
    for (std::size_t i = 1; i < value.size(); ++i)
        phrase.facts.push_back(textOf(value[i]));
    return phrase;
}

const json& listOf(const json& object, std::string_view key)
{
    static const json none = json::array();
    const json& list = memberOf(object, key);
    return list.is_array() ? list : none;
}

Duration lengthOf(const json& nanoseconds)
{
    return std::clamp<Duration>(Duration(nanoseconds.is_number_integer() ? nanoseconds.get<std::int64_t>() : 0), 0s,
                                24h);
}

std::optional<CounterId> optionalIdOf(const json& value)
{
    return value.is_string() ? std::optional(CounterId(textOf(value))) : std::nullopt;
}

json derivationToJson(const Derivation& derivation)
{
    json object{{"expression", derivation.expression},
                {"unit", symbol(derivation.measure.unit)},
                {"rest_of_unit", derivation.measure.rest},
                {"per_second", derivation.measure.perSecond},
                {"withdrawn", derivation.isWithdrawn}};
    for (const CounterId& operand : derivation.operands)
        object["operands"].push_back(operand.text());
    return object;
}

Derivation derivationOf(const json& object)
{
    Derivation derivation{.expression = textOf(memberOf(object, "expression")),
                          .measure = {unitFromSymbol(textOf(memberOf(object, "unit"))).value_or(Unit::Ratio),
                                      memberOf(object, "per_second") == true, textOf(memberOf(object, "rest_of_unit"))},
                          .isWithdrawn = memberOf(object, "withdrawn") == true};
    for (const json& operand : listOf(object, "operands"))
        derivation.operands.emplace_back(textOf(operand));
    return derivation;
}

} // namespace

json toJson(const Counter& counter)
{
    json object{{"id", counter.id.text()},
                {"name", phraseToJson(ownName(counter.name))},
                {"description", phraseToJson(counter.description)},
                {"group", phraseToJson(counter.group)},
                {"source", counter.source},
                {"kind", kindName(counter.kind)},
                {"unit", symbol(counter.unit)},
                {"role", roleNames.nameOf(counter.role)}};
    if (counter.containedIn)
        object["contained_in"] = counter.containedIn->text();
    if (counter.limitOf)
        object["limit_of"] = counter.limitOf->text();
    for (const CounterId& part : counter.parts)
        object["parts"].push_back(part.text());
    if (!counter.host.empty())
        object["host"] = counter.host;
    if (counter.isPreselected)
        object["default"] = true;
    if (counter.caveat)
        object["caveat"] = phraseToJson(*counter.caveat);
    if (counter.window > 0s)
        object["window_ns"] = counter.window.count();
    if (counter.delay > 0s)
        object["delay_ns"] = counter.delay.count();
    if (counter.isOfDevice)
        object["of_device"] = true;
    if (!counter.scope.empty())
        object["covers"] = counter.scope;
    if (counter.isOfProcess)
        object["of_process"] = true;
    if (counter.device)
        object["device"] = phraseToJson(*counter.device);
    if (counter.isExclusive)
        object["exclusive"] = true;
    if (counter.isWished)
        object["wished"] = true;
    if (counter.slotNeed)
        object["slots"] = {
            {"pool", counter.slotPool}, {"count", counter.slotNeed->slotCount}, {"allowed", counter.slotNeed->allowed}};
    if (!counter.sets.empty())
        object["ready_groups"] = counter.sets;
    if (counter.derivation)
        object["derived"] = derivationToJson(*counter.derivation);
    return object;
}

json toJson(const Machine& machine)
{
    const auto known = [](const std::string& text) { return text.empty() ? json() : json(text); };
    json gpus = json::array();
    for (const GpuModel& gpu : machine.gpus)
        gpus.push_back({{"name", gpu.name}, {"discrete", gpu.isDiscrete}});
    return {{"host", known(machine.hostName)},
            {"model", known(machine.model)},
            {"cpu", known(machine.cpu)},
            {"system", known(machine.system)},
            {"cpus", machine.cpuCount ? json(*machine.cpuCount) : json()},
            {"memory_bytes", machine.memoryBytes ? json(*machine.memoryBytes) : json()},
            {"gpus", gpus},
            {"governor", known(machine.conditions.governor)},
            {"on_mains", machine.conditions.isOnMains ? json(*machine.conditions.isOnMains) : json()},
            {"simulated", machine.simulated}};
}

json toJson(std::span<const Source> sources)
{
    json list = json::array();
    for (const Source& source : sources) {
        json object{{"id", source.id}, {"name", phraseToJson(source.name)}, {"topic", topicNames.nameOf(source.topic)}};
        if (source.problem) {
            object["reason"] = phraseToJson(source.problem->reason);
            object["remedy"] = phraseToJson(source.problem->remedy);
        }
        if (!source.host.empty())
            object["host"] = source.host;
        list.push_back(std::move(object));
    }
    return list;
}

json toJson(std::span<const Refusal> refusals)
{
    json list = json::array();
    for (const auto& [id, problem] : refusals)
        list.push_back(
            {{"id", id}, {"reason", phraseToJson(problem.reason)}, {"remedy", phraseToJson(problem.remedy)}});
    return list;
}

std::optional<Counter> counterOf(const json& json)
{
    const auto text = [&](std::string_view key) { return textOf(memberOf(json, key)); };
    const auto kind = kindFromName(text("kind"));
    const auto unit = unitFromSymbol(text("unit"));
    if (!kind || !unit || text("id").empty())
        return std::nullopt;
    Counter counter{.id = CounterId(text("id")),
                    .name = phraseOf(memberOf(json, "name")),
                    .description = phraseOf(memberOf(json, "description")),
                    .group = phraseOf(memberOf(json, "group")),
                    .kind = *kind,
                    .unit = *unit,
                    .role = roleNames.find(text("role")).value_or(Role::None),
                    .containedIn = optionalIdOf(memberOf(json, "contained_in")),
                    .source = text("source"),
                    .limitOf = optionalIdOf(memberOf(json, "limit_of")),
                    .host = text("host"),
                    .isPreselected = memberOf(json, "default") == true,
                    .isWished = memberOf(json, "wished") == true};
    for (const auto& part : listOf(json, "parts"))
        counter.parts.emplace_back(textOf(part));
    counter.window = lengthOf(memberOf(json, "window_ns"));
    counter.delay = lengthOf(memberOf(json, "delay_ns"));
    counter.scope = textOf(memberOf(json, "covers"));
    counter.isOfDevice = memberOf(json, "of_device") == true;
    // The files of 0.1.0 say it only in words.
    counter.isOfProcess = memberOf(json, "of_process") == true ||
                          counter.description.english().find(" and its descendants.") != std::string::npos;
    counter.isExclusive = memberOf(json, "exclusive") == true;
    if (json.contains("device"))
        counter.device = phraseOf(memberOf(json, "device"));
    if (json.contains("caveat"))
        counter.caveat = phraseOf(memberOf(json, "caveat"));
    for (const auto& set : listOf(json, "ready_groups"))
        counter.sets.push_back(textOf(set));
    if (json.contains("derived"))
        counter.derivation = derivationOf(memberOf(json, "derived"));
    const auto& need = memberOf(json, "slots");
    if (const auto& count = memberOf(need, "count");
        count.is_number_unsigned() && count <= 64 && memberOf(need, "allowed").is_number_unsigned()) {
        counter.slotPool = textOf(memberOf(need, "pool"));
        counter.slotNeed = {count.get<int>(), memberOf(need, "allowed").get<std::uint64_t>()};
    }
    return counter;
}

Machine machineOf(const json& json)
{
    Machine machine{.hostName = textOf(memberOf(json, "host")),
                    .model = textOf(memberOf(json, "model")),
                    .cpu = textOf(memberOf(json, "cpu")),
                    .system = textOf(memberOf(json, "system")),
                    .simulated = memberOf(json, "simulated") == true};
    if (const auto& cpus = memberOf(json, "cpus"); cpus.is_number_integer())
        machine.cpuCount = cpus.get<int>();
    if (const auto& bytes = memberOf(json, "memory_bytes"); bytes.is_number_integer())
        machine.memoryBytes = bytes.get<std::int64_t>();
    machine.conditions.governor = textOf(memberOf(json, "governor"));
    if (const auto& mains = memberOf(json, "on_mains"); mains.is_boolean())
        machine.conditions.isOnMains = mains.get<bool>();
    for (const auto& gpu : listOf(json, "gpus"))
        machine.gpus.push_back({textOf(memberOf(gpu, "name")), memberOf(gpu, "discrete") == true});
    return machine;
}

std::vector<Source> sourcesOf(const json& json)
{
    std::vector<Source> sources;
    for (std::size_t i = 0; json.is_array() && i < json.size(); ++i) {
        const auto member = [&](std::string_view key) -> const auto& { return memberOf(json[i], key); };
        Source source{.id = textOf(member("id")),
                      .name = phraseOf(member("name")),
                      .topic = topicNames.find(textOf(member("topic"))).value_or(Topic::Other),
                      .host = textOf(member("host"))};
        if (!member("reason").is_null())
            source.problem = {phraseOf(member("reason")), phraseOf(member("remedy"))};
        sources.push_back(std::move(source));
    }
    return sources;
}

std::vector<Refusal> refusalsOf(const json& json)
{
    std::vector<Refusal> refusals;
    for (std::size_t i = 0; json.is_array() && i < json.size(); ++i) {
        refusals.push_back({textOf(memberOf(json[i], "id")),
                            {phraseOf(memberOf(json[i], "reason")), phraseOf(memberOf(json[i], "remedy"))}});
    }
    return refusals;
}

const json& memberOf(const json& json, std::string_view key)
{
    static const nlohmann::json none;
    const auto found = json.find(key);
    return found != json.end() ? *found : none;
}

std::string textOf(const json& json)
{
    return json.is_string() ? json.get<std::string>() : std::string();
}

std::string toText(const json& json)
{
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string toJsonText(const Counter& counter)
{
    return toText(toJson(counter));
}

std::string toJsonText(const Machine& machine)
{
    return toText(toJson(machine));
}

std::string describeAsJsonText(const Catalogue& catalogue, const std::string& writtenBy)
{
    json object{
        {"written_by", writtenBy}, {"machine", toJson(catalogue.machine)}, {"sources", toJson(catalogue.sources)}};
    for (const auto& [host, machine] : catalogue.furtherMachines)
        object["further_machines"].push_back({{"host", host}, {"machine", toJson(machine)}});
    return toText(object);
}

std::optional<Counter> counterFromJsonText(std::string_view text)
{
    return counterOf(json::parse(text, nullptr, false));
}

std::optional<Catalogue> catalogueFromJsonText(std::string_view text)
{
    const json object = json::parse(text, nullptr, false);
    if (!object.is_object())
        return std::nullopt;
    Catalogue catalogue;
    catalogue.machine = machineOf(memberOf(object, "machine"));
    catalogue.sources = sourcesOf(memberOf(object, "sources"));
    for (const json& further : listOf(object, "further_machines"))
        catalogue.furtherMachines.push_back(
            {textOf(memberOf(further, "host")), machineOf(memberOf(further, "machine"))});
    return catalogue;
}

} // namespace countertop
