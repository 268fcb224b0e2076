#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/Source.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace countertop {

/// Says what the chosen counter is, or why a source is unavailable and what to do about it.
class CounterDetails : public QFrame {
    Q_OBJECT

public:
    explicit CounterDetails(QWidget* parent = nullptr);

    void showCounter(const Counter& counter);
    void showProblem(const Source& source, bool offersRescan);

signals:
    void rescanRequested();
    void unlockRequested();

private:
    void showTexts(const QString& title, const QString& body, const QString& footnote, bool offersRescan);

    QLabel* m_title;
    QLabel* m_body;
    QLabel* m_footnote;
    QPushButton* m_unlock;
    QPushButton* m_rescan;
};

} // namespace countertop
