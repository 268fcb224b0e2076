#include "ui/features/dashboard/ExpressionEdit.h"

#include "ui/common/Theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace countertop {

ExpressionEdit::ExpressionEdit()
{
    setFont(codeFont());
    m_completer.setWidget(this);
    m_completer.setFilterMode(Qt::MatchContains);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_completer.setMaxVisibleItems(10);
    m_completer.popup()->setObjectName("completions");
    m_completer.popup()->setItemDelegate(new QStyledItemDelegate(this));
    connect(this, &QLineEdit::textEdited, this, &ExpressionEdit::offerIds);
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &ExpressionEdit::insertId);
}

void ExpressionEdit::setIds(const QStringList& ids)
{
    m_completer.setModel(new QStringListModel(ids, &m_completer));
}

void ExpressionEdit::pointAt(qsizetype column)
{
    m_faultColumn = column;
    update();
}

void ExpressionEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (m_faultColumn < 0)
        return;
    static const QRegularExpression word(R"(^(\{[^{}]*\}?|[\w.]+|.))");
    const QString fault = word.match(text().mid(m_faultColumn)).captured();
    // Only the cursor tells how far the text has scrolled.
    const int textLeft = cursorRect().center().x() - fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    const QRect line(textLeft + fontMetrics().horizontalAdvance(text().left(m_faultColumn)), cursorRect().bottom() + 1,
                     fontMetrics().horizontalAdvance(fault.isEmpty() ? " " : fault), 2);
    QPainter(this).fillRect(line & rect().adjusted(5, 0, -5, 0), Theme::current().danger);
}

qsizetype ExpressionEdit::openBrace() const
{
    const QString before = text().left(cursorPosition());
    return before.lastIndexOf('{') > before.lastIndexOf('}') ? before.lastIndexOf('{') : -1;
}

void ExpressionEdit::offerIds()
{
    const qsizetype brace = openBrace();
    if (brace < 0) {
        m_completer.popup()->hide();
        return;
    }
    m_completer.setCompletionPrefix(text().mid(brace + 1, cursorPosition() - brace - 1));
    m_completer.complete();
    m_completer.popup()->setCurrentIndex(m_completer.completionModel()->index(0, 0));
}

void ExpressionEdit::insertId(const QString& id)
{
    const qsizetype brace = openBrace();
    if (brace < 0)
        return;
    static const QRegularExpression restOfId(R"(^[^{}]*\})");
    const qsizetype end = cursorPosition() + restOfId.match(text().mid(cursorPosition())).capturedLength();
    setSelection(static_cast<int>(brace), static_cast<int>(end - brace));
    insert('{' + id + '}');
}

} // namespace countertop
