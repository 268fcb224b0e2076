#include "models/export/CounterJson.h"

#include "models/analysis/MachineJson.h"

#include <QJsonArray>

namespace countertop {
namespace {

QString inEnglish(const Phrase& phrase)
{
    return QString::fromStdString(phrase.english());
}

QJsonValue idOrNull(const std::optional<CounterId>& id)
{
    return id ? QString::fromStdString(id->text()) : QJsonValue();
}

} // namespace

QJsonObject counterJson(const Catalogue& catalogue, const Counter& counter)
{
    QJsonArray sets;
    for (const std::string& set : counter.sets)
        sets.append(QString::fromStdString(set));
    return {{"id", QString::fromStdString(counter.id.text())},
            {"name", inEnglish(counter.name)},
            {"description", inEnglish(counter.description)},
            {"group", inEnglish(counter.group)},
            {"source", QString::fromStdString(counter.source)},
            {"host", hostOf(catalogue, counter.host)},
            {"kind", QString::fromUtf8(kindName(counter.kind))},
            {"unit", QString::fromUtf8(symbol(counter.unit))},
            {"plotted_unit", QString::fromStdString(symbol(counter.plotted()))},
            {"contained_in", idOrNull(counter.containedIn)},
            {"limit_of", idOrNull(counter.limitOf)},
            {"ready_groups", sets}};
}

QJsonObject sourceJson(const Catalogue& catalogue, const Source& source)
{
    return {{"id", QString::fromStdString(source.id)},
            {"name", inEnglish(source.name)},
            {"host", hostOf(catalogue, source.host)},
            {"available", !source.problem},
            {"reason", source.problem ? inEnglish(source.problem->reason) : QJsonValue()},
            {"remedy", source.problem ? inEnglish(source.problem->remedy) : QJsonValue()}};
}

QJsonObject explanationJson(const Catalogue& catalogue, const Explanation& explanation)
{
    QJsonObject encoding;
    for (const auto& [key, value] : explanation.encoding) {
        const auto* text = std::get_if<std::string>(&value);
        encoding[QString::fromStdString(key)] = text != nullptr ? QJsonValue(QString::fromStdString(*text))
                                                                : QJsonValue(qint64{std::get<std::int64_t>(value)});
    }
    QJsonArray registers;
    for (const RegisterImage& image : explanation.registers) {
        QJsonArray fields;
        for (const RegisterImage::Field& field : image.fields) {
            fields.append(QJsonObject{{"name", inEnglish(field.name)},
                                      {"lowest_bit", field.lowestBit},
                                      {"bits", field.bits},
                                      {"value", static_cast<qint64>(valueOf(image, field))}});
        }
        registers.append(
            QJsonObject{{"name", QString::fromStdString(image.name)}, {"value", hexOf(image)}, {"fields", fields}});
    }
    QJsonObject json = counterJson(catalogue, explanation.counter);
    json["encoding"] = encoding;
    json["registers"] = registers;
    return json;
}

std::uint64_t valueOf(const RegisterImage& image, const RegisterImage::Field& field)
{
    return (image.value >> field.lowestBit) & (~std::uint64_t{0} >> (64 - field.bits));
}

QString hexOf(const RegisterImage& image)
{
    return "0x" + QString::number(image.value, 16).toUpper().rightJustified((image.bits + 3) / 4, '0');
}

QString bitsOf(const RegisterImage::Field& field)
{
    const QString lowest = QString::number(field.lowestBit);
    return field.bits == 1 ? lowest : lowest + "–" + QString::number(field.lowestBit + field.bits - 1);
}

} // namespace countertop
