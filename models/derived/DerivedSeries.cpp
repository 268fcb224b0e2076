#include "models/derived/DerivedSeries.h"

#include "models/derived/Formula.h"

namespace countertop {

DerivedSeries::DerivedSeries(const Catalogue& catalogue, CounterIndex counter)
    : m_values(catalogue[counter].kind)
{
    try {
        m_formula = std::make_shared<Formula>(catalogue, definitionOf(catalogue[counter]),
                                              std::span<const DerivedDefinition>());
        m_terms.assign(m_formula->termCount(), Series(Kind::Level));
    } catch (const UsageError&) { // NOLINT(bugprone-empty-catch): a file need not hold an operand that gave no sample
    }
}

std::span<const CounterIndex> DerivedSeries::operands() const
{
    return m_formula ? m_formula->operands() : std::span<const CounterIndex>();
}

void DerivedSeries::catchUp(std::span<const Operand> operands)
{
    if (!m_formula)
        return;
    Timestamp end = Timestamp::max();
    Timestamp finalUntil = Timestamp::max();
    for (const Operand& operand : operands) {
        const Series& series = *operand.series;
        const Timestamp last = series.end().value_or(Timestamp::min());
        end = std::min(end, last);
        finalUntil = std::min(finalUntil, last - series.lastLength().value_or(0s));
    }
    if (end <= m_computedUntil)
        return;

    m_values.takeBack(m_finalUntil);
    for (Series& term : m_terms)
        term.takeBack(m_finalUntil);
    finalUntil = std::max(finalUntil, m_finalUntil);
    compute(operands, {m_finalUntil, finalUntil}, true);
    compute(operands, {finalUntil, end}, false);
    m_finalUntil = finalUntil;
    m_computedUntil = end;
}

void DerivedSeries::compute(std::span<const Operand> operands, TimeRange range, bool isFinal)
{
    std::vector<SampleReader> readers;
    readers.reserve(operands.size());
    for (const Operand& operand : operands)
        readers.emplace_back(*operand.series, range);

    std::vector<double> values(operands.size());
    while (std::ranges::none_of(readers, &SampleReader::atEnd)) {
        TimeRange common = range;
        for (std::size_t i = 0; i < readers.size(); ++i) {
            common = common.overlap(readers[i].current().span);
            values[i] = plottedValue(operands[i].series->kind(), readers[i].current());
        }
        if (!common.isEmpty())
            append(common, values, isFinal);
        if (std::ranges::any_of(operands, [&](const Operand& one) { return one.estimates->touches(common); }))
            m_estimates.add(common);
        std::ranges::min_element(readers, {}, [](const SampleReader& one) {
            return one.current().span.end;
        })->advance();
    }
}

void DerivedSeries::append(TimeRange span, std::span<const double> operands, bool isFinal)
{
    const double value = m_formula->evaluate(operands, m_scratch);
    for (std::size_t term = 0; term < m_terms.size(); ++term) {
        if (!isSummable(m_formula->termIn(m_scratch, term)))
            return;
    }
    // Sealed together, the terms' summaries have the spans of the values'.
    if (isFinal && (m_terms.empty() ? m_values : m_terms.front()).isFullFor({})) {
        BlockEncoder encoder;
        m_values.seal(encoder);
        for (Series& term : m_terms)
            term.seal(encoder);
    }
    for (std::size_t term = 0; term < m_terms.size(); ++term)
        m_terms[term].append({span, m_formula->termIn(m_scratch, term)});
    if (isSummable(value))
        m_values.append({span, m_values.kind() == Kind::Amount ? value * toSeconds(span.length()) : value});
}

void DerivedSeries::dropBefore(Timestamp time)
{
    m_values.dropBefore(time);
    for (Series& term : m_terms)
        term.dropBefore(time);
    m_estimates.dropBefore(time);
}

Tally DerivedSeries::tally(TimeRange range) const
{
    Tally all = m_values.tally(range);
    if (m_terms.empty() || all.isEmpty())
        return all;
    std::vector<double> means(m_terms.size());
    std::ranges::transform(m_terms, means.begin(), [&](const Series& term) { return term.tally(range).knownMean(); });
    return takeMeanFrom(means, all) ? all : Tally();
}

std::vector<Tally> DerivedSeries::outline(TimeRange range, Duration resolution) const
{
    std::vector<Tally> pieces = m_values.outline(range, resolution);
    if (m_terms.empty() || std::ranges::all_of(pieces, [](const Tally& piece) { return piece.samples == 1; }))
        return pieces;

    std::vector<std::vector<Tally>> termPieces(m_terms.size());
    std::ranges::transform(m_terms, termPieces.begin(),
                           [&](const Series& term) { return term.outline(range, resolution); });
    std::vector<double> means(m_terms.size());
    for (Tally& piece : pieces) {
        for (std::size_t term = 0; term < m_terms.size(); ++term) {
            // The pieces are the same, except around a division by zero.
            const auto twin = std::ranges::partition_point(
                termPieces[term], [&](const Tally& one) { return one.span.begin < piece.span.begin; });
            const bool isSame = twin != termPieces[term].end() && twin->span == piece.span;
            means[term] = (isSame ? *twin : m_terms[term].tally(piece.span)).knownMean();
        }
        if (!takeMeanFrom(means, piece))
            piece = {};
    }
    std::erase_if(pieces, [](const Tally& piece) { return piece.isEmpty(); });
    return pieces;
}

bool DerivedSeries::takeMeanFrom(std::span<const double> termMeans, Tally& values) const
{
    values.integral = m_formula->combine(termMeans) * toSeconds(values.covered);
    return std::isfinite(values.integral);
}

} // namespace countertop
