#include "models/remote/MeterSpec.h"

#include "models/base/Error.h"
#include "models/base/System.h"
#include "models/remote/Shell.h"

#include <QRegularExpression>

namespace countertop {

namespace {

using Address = MeterKind::Address;

const std::array<MeterKind, 11> allMeterKinds{{
    {"shelly", Address::Host, "HOST[:PORT]", "channel", QT_TRANSLATE_NOOP("countertop::MeterSpec", "Shelly plug"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec",
                       "For a second socket, add ,channel=1. A password comes from ~/.netrc.")},
    {"tasmota", Address::Host, "HOST[:PORT]", "channel", QT_TRANSLATE_NOOP("countertop::MeterSpec", "Tasmota plug"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec",
                       "For a second socket, add ,channel=1. A password comes from ~/.netrc.")},
    {"redfish", Address::Web, "https://HOST", "pin",
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "Server's controller (Redfish)"),
     QT_TRANSLATE_NOOP(
         "countertop::MeterSpec",
         "The login comes from ~/.netrc. If it has signed its own certificate, the test tells what to add.")},
    {"nut", Address::UpsAtHost, "UPS@HOST[:PORT]", "outlet",
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "UPS or PDU (NUT)"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "It has to report watts. For one outlet, add ,outlet=1.")},
    {"lhm", Address::Host, "HOST[:PORT]", "", QT_TRANSLATE_NOOP("countertop::MeterSpec", "LibreHardwareMonitor"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec",
                       "Run its web server first. By default, anyone on the network can set fans through that.")},
    {"ppk2", Address::Port, usualSerialPort(false), "volts supply raw d0 d1 d2 d3 d4 d5 d6 d7",
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "Power Profiler Kit II"),
     QT_TRANSLATE_NOOP(
         "countertop::MeterSpec",
         "For watts, add ,volts=3.3. Only ,supply makes it power the device. ,d0=radio makes spans of a pin.")},
    {"smartpower", Address::Port, usualSerialPort(true), "channel baud",
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "ODROID SmartPower 3"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "Turn its logging on first. For one output alone, add ,channel=0.")},
    {"scpi", Address::Host, "HOST[:PORT]", "channel passive",
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "Bench supply (SCPI)"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec",
                       "It is only asked for voltage and current. For one of several outputs, add ,channel=1.")},
    {"sigrok", Address::Driver, "DRIVER[:conn=PORT]", "channel volts",
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "Any meter of sigrok-cli"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec",
                       "Give what sigrok-cli takes after -d. For watts from a current alone, add ,volts=5.")},
    {"console", Address::Port, usualSerialPort(true), "baud",
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "Serial console, as marks"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec",
                       "Each line becomes a mark. For another speed than 115200, add ,baud=9600.")},
    {"script", Address::Command, "COMMAND", "", QT_TRANSLATE_NOOP("countertop::MeterSpec", "Script"),
     QT_TRANSLATE_NOOP("countertop::MeterSpec", "Any shell command that prints the stream.")},
}};

struct MeterOption {
    const char* names;
    const char* value; ///< An expression for all that follows its name.
    const char* example;
};

constexpr std::array<MeterOption, 6> meterOptions{{{"channel|outlet", R"(=\d{1,3})", "=1"},
                                                   {"baud", R"(=[1-9]\d{2,6})", "=115200"},
                                                   {"volts", R"(=(?=.*[1-9])\d{1,3}(\.\d+)?)", "=3.3"},
                                                   {"pin", "=sha256//[A-Za-z0-9+/]{43}=", "=sha256//…="},
                                                   {"supply|raw|passive", "", ""},
                                                   {"d[0-7]", "=.{1,60}", "=radio"}}};

bool isWhollyLike(const QString& text, const QString& expression)
{
    return text.contains(QRegularExpression(QRegularExpression::anchoredPattern(expression)));
}

} // namespace

std::span<const MeterKind> meterKinds()
{
    return allMeterKinds;
}

MeterSpec::MeterSpec(const QString& text)
{
    QStringList keys;
    for (const MeterKind& kind : meterKinds()) {
        keys << kind.key;
        m_kind = text.section(':', 0, 0) == kind.key ? &kind : m_kind;
    }
    if (m_kind == nullptr)
        throw UsageError(
            tr("That is no meter; write it like shelly:HOST or script:CMD. The kinds are: %1.").arg(keys.join(", ")));
    const QString rest = text.section(':', 1);
    QStringList parts = m_kind->address == Address::Command ? QStringList{rest} : rest.split(',');
    m_address = parts.takeFirst().trimmed();
    checkAddress();
    for (const QString& part : parts)
        takeOption(part.trimmed());
    if (m_kind->key == QString("ppk2") && (volts() ? volts() < 0.8 || volts() > 5 : has("supply")))
        throw UsageError(tr("The kit works from 0.8 to 5 V; give the device's voltage, such as volts=1.8."));
    if (has("pin") && url().scheme() != "https")
        throw UsageError(tr("Only https has a certificate to pin; change the address, or leave the pin out."));
}

void MeterSpec::checkAddress() const
{
    const QUrl place = url();
    const bool isOnNetwork = m_kind->address <= Address::UpsAtHost;
    const bool hasUps = m_kind->address == Address::UpsAtHost;
    if (isOnNetwork && (!place.password().isEmpty() || (!hasUps && m_address.contains('@'))))
        throw UsageError(
            tr("A login does not belong in a meter's address, where others can see it; put it into ~/.netrc."));
    const bool isPlace =
        place.isValid() && !place.host().isEmpty() && !place.hasQuery() && !place.hasFragment() &&
        QStringList{"http", "https"}.contains(place.scheme()) &&
        isWhollyLike(place.path(), m_kind->address == Address::Web ? R"(/?|/redfish(/[\w-][\w.-]*)*/?)" : "/?") &&
        (!hasUps || isWhollyLike(place.userName(), R"([\w.-]+)"));
    if (m_address.isEmpty() || (isOnNetwork && !isPlace))
        throw UsageError(tr("That is no address of this meter; write it like %1:%2.").arg(m_kind->key, m_kind->form));
}

void MeterSpec::takeOption(const QString& text)
{
    const QString name = text.section('=', 0, 0).toLower();
    const QStringList names = QString(m_kind->options).split(' ', Qt::SkipEmptyParts);
    if (names.isEmpty())
        throw UsageError(tr("%1 takes no options.").arg(m_kind->key));
    if (!names.contains(name) || has(name))
        throw UsageError(tr("%1 takes only these options, each once: %2.").arg(m_kind->key, names.join(", ")));
    for (const MeterOption& known : meterOptions) {
        if (isWhollyLike(name, known.names) && !isWhollyLike(text.mid(name.size()), known.value))
            throw UsageError(tr("Write that option like %1.").arg(name + known.example));
    }
    m_options[name] = text.section('=', 1);
}

QUrl MeterSpec::url() const
{
    const QString scheme = m_kind->address == Address::Web ? "https://" : "http://";
    QUrl place(m_address.contains("://") ? m_address : scheme + m_address, QUrl::StrictMode);
    if (constexpr int lhmPort = 8085; m_kind->key == QString("lhm") && place.isValid())
        place.setPort(place.port(lhmPort));
    return place;
}

std::optional<int> MeterSpec::wholeNumber(const QString& option) const
{
    return has(option) ? std::optional(m_options[option].toInt()) : std::nullopt;
}

std::optional<double> MeterSpec::volts() const
{
    return has("volts") ? std::optional(option("volts").toDouble()) : std::nullopt;
}

QString MeterSpec::text() const
{
    QString text = m_kind->key + (':' + m_address);
    for (const auto& [name, value] : m_options.asKeyValueRange())
        text += ',' + name + (value.isEmpty() ? "" : "=") + value;
    return text;
}

MeterSpec MeterSpec::withoutSupply() const
{
    MeterSpec copy = *this;
    copy.m_options.remove("supply");
    return copy;
}

bool MeterSpec::selectsOutput() const
{
    return m_kind->key == QString("scpi") && has("channel") && !has("passive");
}

bool MeterSpec::mayStartUnasked() const
{
    return m_kind->address <= Address::UpsAtHost && !selectsOutput();
}

Link::Plan MeterSpec::plan() const
{
    if (m_kind->address == Address::Command)
        return {.command = m_address, .joining = Joining::AsMeter};
    const QString helper = helperPath("countertop-meter");
    // While it was away, another device may have been wired to it, or someone may be setting another output.
    MeterSpec retry = withoutSupply();
    if (selectsOutput())
        retry.m_options["passive"] = QString();
    return {.command = soleShellCommand({helper, text()}),
            .joining = Joining::AsMeter,
            .reconnects = true,
            .meterName = m_kind->key + (':' + m_address),
            .retryCommand = soleShellCommand({helper, retry.text()})};
}

} // namespace countertop
