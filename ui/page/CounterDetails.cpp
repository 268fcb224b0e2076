#include "ui/page/CounterDetails.h"

#include "models/base/System.h"
#include "models/base/Wording.h"
#include "ui/common/Icons.h"
#include "ui/common/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace countertop {

CounterDetails::CounterDetails(QWidget* parent)
    : QFrame(parent)
    , m_title(plainLabel("detailsTitle"))
    , m_body(plainLabel("detailsBody"))
    , m_footnote(plainLabel("detailsFootnote"))
    , m_unlock(new QPushButton(themedIcon("unlock", &Theme::text), tr("Unlock…")))
    , m_rescan(new QPushButton(tr("Rescan")))
{
    setObjectName("details");
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(12, 10, 12, 12);
    rows->setSpacing(6);
    for (QLabel* label : {m_title, m_body, m_footnote})
        rows->addWidget(label);
    // So that an id or a remedy can be copied, and is read out with what it belongs to.
    m_footnote->setFocusPolicy(Qt::StrongFocus);
    m_unlock->setObjectName("primary");
    m_unlock->setToolTip(tr("Asks for an administrator's password, and reads these counters through a small agent that "
                            "runs as root until the window closes."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_unlock);
    buttons->addWidget(m_rescan);
    buttons->addStretch();
    rows->addLayout(buttons);
    connect(m_unlock, &QPushButton::clicked, this, &CounterDetails::unlockRequested);
    connect(m_rescan, &QPushButton::clicked, this, &CounterDetails::rescanRequested);
    hide();
}

void CounterDetails::showCounter(const Counter& counter)
{
    const std::string formula = counter.derivation ? " = " + counter.derivation->expression : "";
    showTexts(translated(counter.name), translated(counter.description),
              QString::fromStdString(counter.id.text() + formula), false);
}

void CounterDetails::showProblem(const Source& source, bool offersRescan)
{
    if (!source.problem)
        return;
    showTexts(translated(source.name), translated(source.problem->reason), translated(source.problem->remedy),
              offersRescan);
    m_unlock->setVisible(offersRescan && source.problem->yieldsToRoot && systemCan(Ability::Unlock));
}

void CounterDetails::showTexts(const QString& title, const QString& body, const QString& footnote, bool offersRescan)
{
    m_title->setText(title);
    m_body->setText(body);
    m_body->setVisible(!body.isEmpty());
    m_footnote->setText(footnote);
    m_footnote->setVisible(!footnote.isEmpty());
    m_footnote->setAccessibleDescription(title + '\n' + body);
    m_unlock->hide();
    m_rescan->setVisible(offersRescan);
    show();
}

} // namespace countertop
