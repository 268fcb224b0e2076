#include "app/meter/Http.h"
#include "app/meter/Polling.h"

namespace countertop {

namespace {

/// Where one family of plugs has its figures. These are JSON pointers, in which # is the channel.
struct PlugForm {
    std::string_view kind;
    const char* page; ///< Another request could switch the relay, so none is ever made up.
    const char* watts;
    const char* volts = "";
    const char* amperes = "";
    const char* isValid = "";
};

constexpr auto shellyStatus = "/rpc/Shelly.GetStatus";
constexpr auto tasmotaStatus = "/cm?cmnd=Status%2010";

constexpr std::array<PlugForm, 8> plugForms{{
    {"shelly", shellyStatus, "/switch:#/apower", "/switch:#/voltage", "/switch:#/current"},
    {"shelly", shellyStatus, "/pm1:#/apower", "/pm1:#/voltage", "/pm1:#/current"},
    {"shelly", shellyStatus, "/em1:#/act_power", "/em1:#/voltage", "/em1:#/current"},
    {"shelly", shellyStatus, "/em:#/total_act_power"},
    {"shelly", "/status", "/emeters/#/power", "/emeters/#/voltage", "/emeters/#/current", "/emeters/#/is_valid"},
    {"shelly", "/status", "/meters/#/power", "", "", "/meters/#/is_valid"},
    {"tasmota", tasmotaStatus, "/StatusSNS/ENERGY/Power/#", "/StatusSNS/ENERGY/Voltage", "/StatusSNS/ENERGY/Current/#"},
    {"tasmota", tasmotaStatus, "/StatusSNS/ENERGY/Power", "/StatusSNS/ENERGY/Voltage", "/StatusSNS/ENERGY/Current"},
}};

} // namespace

void readPlug(const MeterSpec& spec)
{
    const QString channel = QString::number(spec.wholeNumber("channel").value_or(0));
    const auto placeOf = [&](const char* pointer) { return QString(pointer).replace('#', channel).toStdString(); };
    Http http(spec);
    std::map<std::string, nlohmann::json> pages;
    for (const PlugForm& form : plugForms) {
        if (form.kind != spec.kind().key || (channel != "0" && !QString(form.watts).contains('#')))
            continue;
        if (!pages.contains(form.page))
            pages[form.page] = http.get(form.page);
        if (!pages[form.page].contains(nlohmann::json::json_pointer(placeOf(form.watts))))
            continue;
        pollMeter(spec, form.kind == "shelly" ? "Shelly" : "Tasmota", 1s, [&] {
            const nlohmann::json page = http.get(form.page);
            if (const nlohmann::json::json_pointer flag(placeOf(form.isValid));
                page.contains(flag) && page[flag] == false)
                return MeterReading();
            return MeterReading{numberIn(page, placeOf(form.watts)), numberIn(page, placeOf(form.volts)),
                                numberIn(page, placeOf(form.amperes))};
        });
    }
    throw Error(QString("It reports no watts for channel %1; check that it is this kind of plug, and has a meter.")
                    .arg(channel));
}

} // namespace countertop
