#include "ui/review/NotesTab.h"

#include "models/base/Spreadsheet.h"
#include "models/session/Annotations.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace countertop {

NotesTab::NotesTab(SessionEditor& editor)
    : m_editor(editor)
    , m_text(new QPlainTextEdit)
{
    m_text->setObjectName("notes");
    m_text->setAccessibleName(tr("Notes on this session"));
    m_text->setPlaceholderText(tr("What was measured, on which build, and why? Notes stay with the session."));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setTabChangesFocus(true);
    m_text->installEventFilter(this);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(4, 2, 0, 0);
    rows->addWidget(m_text);

    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
    connect(m_text, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &NotesTab::finishEditing);
}

void NotesTab::review(const ReviewSubject& subject)
{
    if (m_pause.isActive() || m_text->toPlainText() == notesOf(subject.session))
        return;
    m_text->setPlainText(notesOf(subject.session));
    m_text->document()->setModified(false);
    m_pause.stop();
}

QString NotesTab::spreadsheet() const
{
    QString rows;
    for (const QString& line : m_text->toPlainText().split('\n'))
        rows += spreadsheetRow({textCell(line)});
    return rows;
}

void NotesTab::finishEditing()
{
    m_pause.stop();
    if (!m_text->document()->isModified())
        return;
    m_text->document()->setModified(false);
    const QString notes = m_text->toPlainText();
    m_editor.attach(notesAttachment, notes.isEmpty() ? QJsonValue() : notes);
}

bool NotesTab::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        finishEditing();
    return false;
}

} // namespace countertop
