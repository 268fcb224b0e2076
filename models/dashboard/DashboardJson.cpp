#include "models/base/Error.h"
#include "models/dashboard/Dashboard.h"
#include "models/derived/Expression.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace countertop {
namespace {

constexpr int dashboardVersion = 1;
constexpr qsizetype mostDashboardEntries = 2000;

/// Reads the members of one JSON object, and says which one is wrong.
class DashboardFields {
    Q_DECLARE_TR_FUNCTIONS(countertop::DashboardFields)

public:
    DashboardFields(const QJsonValue& value, QString place)
        : m_object(value.toObject())
        , m_place(std::move(place))
    {
        if (!value.isObject())
            throw Error(tr("%1 must be an object in { }; correct the file.").arg(m_place));
    }

    QString text(const char* key, bool isNeeded = false) const
    {
        check(key, m_object[key].isString() || (!isNeeded && !m_object.contains(key)), tr("text in quotes"));
        return m_object[key].toString();
    }

    double number(const char* key, std::optional<double> byDefault = {}) const
    {
        check(key, m_object[key].isDouble() || (byDefault && !m_object.contains(key)), tr("a number"));
        return m_object[key].toDouble(byDefault.value_or(0));
    }

    Duration seconds(const char* key, Duration byDefault) const
    {
        const double value = number(key, toSeconds(byDefault));
        check(key, value >= 0 && value <= toSeconds(24h * 365), tr("seconds, from 0 to a year"));
        return fromSeconds(value);
    }

    bool flag(const char* key, bool byDefault) const
    {
        check(key, m_object[key].isBool() || !m_object.contains(key), tr("true or false"));
        return m_object[key].toBool(byDefault);
    }

    std::vector<std::string> texts(const char* key) const
    {
        std::vector<std::string> all;
        for (const auto& item : list(key)) {
            check(key, item.isString(), tr("a list of texts in quotes"));
            all.push_back(item.toString().toStdString());
        }
        return all;
    }

    std::vector<DashboardFields> objects(const char* key) const
    {
        std::vector<DashboardFields> all;
        for (const auto& item : list(key))
            all.emplace_back(item, tr("%1, entry %2 of \"%3\",").arg(m_place, QString::number(all.size() + 1), key));
        return all;
    }

    std::map<CounterId, QString> textsById(const char* key) const
    {
        const QJsonObject object = m_object[key].toObject();
        check(key, m_object[key].isObject() || !m_object.contains(key), tr("an object in { }"));
        std::map<CounterId, QString> all;
        for (auto one = object.begin(); one != object.end(); ++one) {
            check(key, one.value().isString(), tr("an object of texts in quotes"));
            all[CounterId(one.key().toStdString())] = one.value().toString();
        }
        return all;
    }

    bool has(const char* key) const { return m_object.contains(key); }

    void check(const char* key, bool isRight, const QString& expected) const
    {
        if (!isRight)
            throw Error(tr("In %1 \"%2\" must be %3; correct the file.").arg(m_place, key, expected));
    }

private:
    QJsonArray list(const char* key) const
    {
        check(key, m_object[key].isArray() || !m_object.contains(key), tr("a list in [ ]"));
        check(key, m_object[key].toArray().size() <= mostDashboardEntries,
              tr("no longer than %1 entries").arg(mostDashboardEntries));
        return m_object[key].toArray();
    }

    QJsonObject m_object;
    QString m_place;
};

DerivedDefinition derivedOfFields(const DashboardFields& fields, const QString& origin)
{
    DerivedDefinition definition{
        fields.text("id", true).toStdString(),    fields.text("expression", true).toStdString(),
        fields.text("unit").toStdString(),        fields.text("name").toStdString(),
        fields.text("description").toStdString(), fields.text("needs").toStdString()};
    try {
        parseExpression(definition.expression);
    } catch (const ExpressionError& error) {
        throw Error(DashboardFields::tr("In %1, the expression of %2 is wrong. %3")
                        .arg(origin, QString::fromStdString(definition.id), error.message()));
    }
    return definition;
}

Threshold thresholdOfFields(const DashboardFields& fields)
{
    const Threshold usual;
    const bool isBelow = fields.has("below");
    return {CounterId(fields.text("counter", true).toStdString()),
            isBelow ? Threshold::Side::Below : Threshold::Side::Above,
            fields.number(isBelow ? "below" : "above"),
            fields.seconds("for_s", usual.hold),
            fields.flag("notify", usual.notifies),
            fields.flag("record", usual.startsRecording),
            fields.seconds("lead_s", usual.lead),
            fields.flag("hold_view", usual.holdsView)};
}

AxisChoice axisOfFields(const DashboardFields& fields)
{
    const auto numberIfAny = [&](const char* key) {
        return fields.has(key) ? std::optional(fields.number(key)) : std::nullopt;
    };
    const AxisChoice axis{fields.has("log") ? std::optional(fields.flag("log", false)) : std::nullopt,
                          numberIfAny("min"), numberIfAny("max")};
    fields.check("min", axis.isSound(), DashboardFields::tr(R"(below "max", and both above zero with "log")"));
    return axis;
}

QJsonArray axesJson(const std::map<CounterId, AxisChoice>& axes)
{
    QJsonArray list;
    for (const auto& [id, axis] : axes) {
        QJsonObject object{{"counter", QString::fromStdString(id.text())}};
        if (axis.isLogarithmic)
            object["log"] = *axis.isLogarithmic;
        if (axis.min)
            object["min"] = *axis.min;
        if (axis.max)
            object["max"] = *axis.max;
        list << object;
    }
    return list;
}

QJsonArray patternsJson(const std::vector<std::string>& patterns)
{
    QJsonArray list;
    for (const std::string& pattern : patterns)
        list << QString::fromStdString(pattern);
    return list;
}

QJsonObject textsByIdJson(const std::map<CounterId, QString>& texts)
{
    QJsonObject object;
    for (const auto& [id, text] : texts)
        object[QString::fromStdString(id.text())] = text;
    return object;
}

QJsonObject derivedJson(const DerivedDefinition& definition)
{
    QJsonObject object;
    for (const auto& [key, text] :
         {std::pair("id", definition.id), std::pair("expression", definition.expression),
          std::pair("unit", definition.unit), std::pair("name", definition.name),
          std::pair("description", definition.description), std::pair("needs", definition.needs)}) {
        if (!text.empty())
            object[key] = QString::fromStdString(text);
    }
    return object;
}

} // namespace

Dashboard Dashboard::fromJson(const QJsonObject& json, const QString& origin)
{
    const int version = json["countertop_dashboard"].toInt();
    if (version < 1)
        throw Error(DashboardFields::tr(R"(%1 is not a dashboard; one has "countertop_dashboard": 1.)").arg(origin));
    if (version > dashboardVersion)
        throw Error(DashboardFields::tr("%1 comes from a newer version of Countertop; update Countertop to use it.")
                        .arg(origin));

    const DashboardFields fields(json, origin);
    Dashboard dashboard{.name = fields.text("name"),
                        .patterns = fields.texts("counters"),
                        .names = fields.textsById("names"),
                        .colours = fields.textsById("colours")};
    for (const DashboardFields& plot : fields.objects("plots"))
        dashboard.plots.push_back(
            {plot.text("title"), plot.texts("counters"), plot.flag("stacked", false), plot.flag("optional", false)});
    for (const DashboardFields& one : fields.objects("derived"))
        dashboard.derived.push_back(derivedOfFields(one, origin));
    for (const DashboardFields& one : fields.objects("thresholds"))
        dashboard.thresholds.push_back(thresholdOfFields(one));
    for (const DashboardFields& one : fields.objects("axes"))
        dashboard.axes[CounterId(one.text("counter", true).toStdString())] = axisOfFields(one);
    static const QRegularExpression hex("^#[0-9a-fA-F]{6}$");
    for (const auto& [id, colour] : dashboard.colours) {
        fields.check("colours", colourNames().contains(colour) || colour.contains(hex),
                     DashboardFields::tr("#rrggbb or one of %1").arg(colourNames().join(", ")));
    }
    return dashboard;
}

Dashboard Dashboard::fromJsonOrEmpty(const QJsonObject& json)
{
    try {
        return json.isEmpty() ? Dashboard() : fromJson(json, attachmentName);
    } catch (const Error&) {
        return {};
    }
}

QJsonObject Dashboard::toJson() const
{
    QJsonArray plotList;
    for (const ArrangedPlot& plot : plots) {
        QJsonObject object{{"title", plot.title}, {"counters", patternsJson(plot.patterns)}};
        if (plot.isStacked)
            object["stacked"] = true;
        if (plot.isOptional)
            object["optional"] = true;
        plotList << object;
    }
    QJsonArray derivedList;
    for (const DerivedDefinition& definition : derived)
        derivedList << derivedJson(definition);
    QJsonArray thresholdList;
    for (const Threshold& threshold : thresholds) {
        thresholdList << QJsonObject{{"counter", QString::fromStdString(threshold.counter.text())},
                                     {threshold.side == Threshold::Side::Above ? "above" : "below", threshold.value},
                                     {"for_s", toSeconds(threshold.hold)},
                                     {"notify", threshold.notifies},
                                     {"record", threshold.startsRecording},
                                     {"lead_s", toSeconds(threshold.lead)},
                                     {"hold_view", threshold.holdsView}};
    }
    return {{"countertop_dashboard", dashboardVersion},
            {"name", name},
            {"plots", plotList},
            {"counters", patternsJson(patterns)},
            {"derived", derivedList},
            {"names", textsByIdJson(names)},
            {"colours", textsByIdJson(colours)},
            {"thresholds", thresholdList},
            {"axes", axesJson(axes)}};
}

} // namespace countertop
