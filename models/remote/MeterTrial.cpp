#include "models/remote/MeterTrial.h"

#include "models/base/Quantity.h"
#include "models/base/Wording.h"

namespace countertop {

MeterTrial::MeterTrial(const MeterSpec& spec)
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &MeterTrial::read);
    connect(&m_process, &QProcess::finished, this, [this] {
        const QString words = QString::fromUtf8(m_process.readAllStandardError()).simplified().right(300);
        finish(words.isEmpty() ? tr("It has ended without a reading.") : words, true);
    });
    connect(&m_timeout, &QTimer::timeout, this,
            [this] { finish(tr("It has given no reading in half a minute."), true); });
    m_timeout.start(30s);
    m_process.startInShell(spec.withoutSupply().plan().command);
}

MeterTrial::~MeterTrial()
{
    m_process.disconnect(this);
    m_process.endWithDescendants();
}

void MeterTrial::read()
{
    m_decoder.push(m_process.readAllStandardOutput().toStdString());
    const std::vector<std::optional<Counter>>& counters = m_decoder.offer().counters;
    bool hasSamples = false;
    try {
        while (const StreamMessage* const message = m_decoder.next()) {
            hasSamples = hasSamples || message->type == StreamMessage::Type::Samples;
            for (const Record& record : message->records)
                m_values[record.counter] =
                    plottedValue(counters[position(record.counter)].value_or(Counter()).kind, record.sample);
            for (const SampleBlock& block : message->blocks)
                m_values[block.counter] = plottedValue(counters[position(block.counter)].value_or(Counter()).kind,
                                                       block.values->back(), toSeconds(block.every));
        }
    } catch (const StreamRefusal& refusal) {
        finish(translated(refusal.why()), true);
        return;
    }
    QStringList figures;
    for (const auto& [number, value] : m_values) {
        const std::optional<Counter> counter =
            position(number) < counters.size() ? counters[position(number)] : std::nullopt;
        if (constexpr qsizetype mostShown = 3; counter && !counter->isState() && figures.size() < mostShown)
            figures << formatValue(value, counter->plotted());
    }
    if (!figures.isEmpty())
        finish(tr("It reads %1.").arg(figures.join(" · ")), false);
    else if (hasSamples && counters.empty())
        finish(tr("It is connected."), false);
}

void MeterTrial::finish(const QString& text, bool hasFailed)
{
    m_timeout.stop();
    m_process.disconnect(this);
    m_process.endWithDescendants();
    emit finished(text, hasFailed);
}

} // namespace countertop
