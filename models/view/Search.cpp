#include "models/view/Search.h"

#include "models/base/Wording.h"

#include <algorithm>

namespace countertop {
namespace {

Phrase quantityOf(const Counter& counter)
{
    switch (counter.plotted().unit) {
    case Unit::Celsius:
        return Phrase::tr("temperature");
    case Unit::Watt:
        return Phrase::tr("power watts");
    case Unit::Hertz:
        return Phrase::tr("clock frequency speed");
    case Unit::Rpm:
        return Phrase::tr("fan speed rpm");
    case Unit::Volt:
        return Phrase::tr("voltage volts");
    case Unit::Ampere:
        return Phrase::tr("current amps");
    case Unit::Percent:
        return counter.isState() ? Phrase() : Phrase::tr("load usage");
    default:
        return {};
    }
}

} // namespace

QString searchTextOf(const Counter& counter)
{
    QStringList parts{QString::fromStdString(counter.id.text())};
    for (const Phrase& phrase : {counter.name, counter.group, counter.device.value_or(Phrase()), quantityOf(counter)})
        parts << translated(phrase) << QString::fromStdString(phrase.english());
    return parts.join('\n');
}

WordFilter::WordFilter()
{
    setRecursiveFilteringEnabled(true);
}

void WordFilter::search(const QString& typed)
{
    m_words = typed.simplified().split(' ', Qt::SkipEmptyParts);
    invalidateFilter();
}

bool WordFilter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    if (m_words.isEmpty())
        return true;
    const QString text = sourceModel()->index(row, 0, parent).data(searchRole).toString();
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace countertop
