#pragma once

#include <QStringList>

#include <functional>
#include <span>

namespace countertop {

/// On one line, with nothing left that Markdown or HTML would obey.
QString markdownText(const QString& text);

/// The first row is the heading, and the first column is flush left. The cells are text.
QString markdownTable(std::span<const QStringList> rows,
                      const std::function<bool(std::size_t row, qsizetype column)>& isStressed = {});

/// A quotation for each.
QString markdownWarnings(const QStringList& warnings);

} // namespace countertop
