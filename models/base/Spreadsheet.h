#pragma once

#include <QStringList>

#include <optional>

// Cells for pasting into a spreadsheet.

namespace countertop {

/// It stays one cell, and is taken for neither a formula nor a number.
QString textCell(const QString& text);
/// For a CSV file. It stays one cell and is taken for no formula, while a number stays one.
QString csvCell(QString text);

/// All digits that matter, with no prefix or unit. No value gives an empty cell.
QString numberCell(std::optional<double> number);

/// Each row of simulated data says so in a last cell.
QString spreadsheetRow(const QStringList& cells, bool isSimulated = false);

} // namespace countertop
