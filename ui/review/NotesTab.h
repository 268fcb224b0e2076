#pragma once

#include "models/session/SessionEditor.h"
#include "ui/review/ReviewTab.h"

#include <QTimer>

class QPlainTextEdit;

namespace countertop {

/// The notes on the whole session, stored a moment after each pause in typing.
class NotesTab : public ReviewTab {
    Q_OBJECT

public:
    explicit NotesTab(SessionEditor& editor);

    void review(const ReviewSubject& subject) override;
    QString spreadsheet() const override;
    void finishEditing() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    SessionEditor& m_editor;
    QPlainTextEdit* m_text;
    QTimer m_pause;
};

} // namespace countertop
