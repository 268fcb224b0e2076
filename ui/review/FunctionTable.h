#pragma once

#include <QTableView>

#include <optional>

class QStandardItemModel;

namespace countertop {

/// A list of functions with their figures, in which one can be chosen.
class FunctionTable : public QWidget {
    Q_OBJECT

public:
    struct Figure {
        QString text;
        double value = 0; ///< To sort by.
    };

    struct Row {
        std::uint32_t function = 0;
        QString title;
        QStringList details;
        std::vector<Figure> figures;
    };

    /// It is sorted by the first figure.
    explicit FunctionTable(const QStringList& headings);

    void setRows(const std::vector<Row>& rows);
    /// Without a signal.
    void select(std::optional<std::uint32_t> function);
    QTableView& view() const { return *m_view; }

signals:
    void selected(std::uint32_t function);
    void activated(std::uint32_t function);

private:
    QStandardItemModel* m_model;
    QTableView* m_view;
    bool m_isBeingSet = false;
};

} // namespace countertop
