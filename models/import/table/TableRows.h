#pragma once

#include "acquisition/core/UniqueNames.h"
#include "models/import/table/TableFormat.h"

namespace countertop {

/// Feeds a table's data rows to the builder, by the layout of the latest header. A column keeps its counter from one
/// header to the next.
class TableRows {
    Q_DECLARE_TR_FUNCTIONS(countertop::TableRows)

public:
    explicit TableRows(LogBuilder& builder);

    CellNumbers& numbers() { return m_numbers; }
    void setLayout(TableLayout layout, const TableHead& head);
    std::size_t width() const { return m_layout.columns.size(); }

    /// False if it is no row, for want of a time.
    bool add(Cells cells);
    /// Whether a last line's time falls back, as a number does that has lost its last digits.
    bool endsInCutTime(Cells cells) const;

    /// For cells that rows have gained without a new header.
    void widen(std::size_t width);
    /// A later header tells what those were.
    void nameAddedColumns(std::span<const std::string> headings, const TableFormat& format);

    /// Of the latest row, by heading.
    std::span<const std::optional<ColumnId>> columns() const;

    /// Brings what depends on all rows up to date.
    void conclude(bool isFinished);

private:
    struct Device {
        TrackId track = wholeLog;
        std::vector<std::optional<ColumnId>> columns; ///< By heading.
        std::vector<ColumnId> computed;
        std::optional<ColumnId> frames;
        std::int64_t rows = 0;
    };

    std::optional<LogTime> timeOf(Cells cells);
    std::optional<LogTime> timeOfNumber(std::string_view cell);
    std::string_view dateAndTime(std::string_view date, std::string_view time);
    /// Null if it is no row.
    Device* beginRow(Cells cells);
    std::optional<double> secondsIn(Cells cells, std::size_t column);
    std::optional<double> valueOf(std::string_view cell, std::size_t column);
    void setValues(Cells cells, const Device& device);
    void completeRow(Cells cells, std::optional<Duration> length);
    void watchPossibleDevice(Cells cells, Duration step);
    Device& deviceOf(Cells cells);
    void giveRolesToBusiest();
    void addColumns(Device& device);

    LogBuilder* m_builder;
    CellNumbers m_numbers;
    TableLayout m_layout;
    std::vector<LogUnit> m_units; ///< By heading.
    std::optional<DateReader> m_dates;
    std::map<std::string, Device, std::less<>> m_devices;
    Device* m_device = nullptr;
    UniqueNames m_deviceNames{" #"};
    std::map<std::pair<TrackId, std::string>, ColumnId> m_knownColumns;
    std::optional<std::size_t> m_firstUnnamed;
    std::string m_joined;
    std::string m_possibleName;
    TableRow m_completed;
    std::size_t m_rowCount = 0;
    std::size_t m_turn = 0;
    Duration m_lastTime{};
    double m_lastTicks = 0;
    bool m_hasDates = false;
    bool m_hasNamedDevices = false;
};

} // namespace countertop
