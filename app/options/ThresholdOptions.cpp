#include "app/options/ThresholdOptions.h"

#include "models/base/Error.h"

namespace countertop {

void ThresholdOptions::addTo(CLI::App& parser)
{
    parser
        .add_option("--threshold", m_markers,
                    "Leave a marker and a message whenever this is met; repeatable\nSuch as 'power/cpu>30 for 5s'")
        ->type_name("WHEN")
        ->allow_extra_args(false);
    parser.add_option("--start-on", m_starters, "Begin to record only when this threshold is met; repeatable")
        ->type_name("WHEN")
        ->allow_extra_args(false);
    m_lead.addTo(parser, "--lead", "How much of the time before that to include. Default: 30s");
    parser.get_option("--lead")->needs("--start-on");
}

std::vector<std::string> ThresholdOptions::counters() const
{
    std::vector<std::string> ids;
    for (const auto* texts : {&m_markers, &m_starters}) {
        for (const std::string& text : *texts)
            ids.push_back(counterOfThreshold(QString::fromStdString(text)));
    }
    return ids;
}

std::vector<Threshold> ThresholdOptions::thresholds(const Catalogue& catalogue, const Dashboard& dashboard) const
{
    std::vector<Threshold> all = dashboard.thresholds;
    for (const std::string& text : m_markers)
        all.push_back(parseThreshold(QString::fromStdString(text), catalogue));
    for (Threshold& threshold : all)
        threshold.startsRecording = false;
    for (const std::string& text : m_starters) {
        Threshold& starter = all.emplace_back(parseThreshold(QString::fromStdString(text), catalogue));
        starter.startsRecording = true;
        starter.lead = m_lead.value().value_or(starter.lead);
    }
    return all;
}

} // namespace countertop
