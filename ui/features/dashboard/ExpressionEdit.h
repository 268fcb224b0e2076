#pragma once

#include <QCompleter>
#include <QLineEdit>

namespace countertop {

/// A line for an expression. Inside a brace it offers the ids that contain what has been typed there.
class ExpressionEdit : public QLineEdit {
    Q_OBJECT

public:
    ExpressionEdit();

    void setIds(const QStringList& ids);
    /// Underlines the word that begins there; nothing if it is negative.
    void pointAt(qsizetype column);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Negative outside braces.
    qsizetype openBrace() const;
    void offerIds();
    void insertId(const QString& id);

    QCompleter m_completer;
    qsizetype m_faultColumn = -1;
};

} // namespace countertop
