#include "ui/features/events/EventDialog.h"

#include "acquisition/AbsentHardware.h"
#include "models/base/Wording.h"
#include "ui/common/Choices.h"
#include "ui/common/Labels.h"
#include "ui/common/Theme.h"
#include "ui/features/events/EventForm.h"
#include "ui/features/events/EventList.h"
#include "ui/features/events/RegisterView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>

namespace countertop {

EventDialog::EventDialog(LiveSession& live, QWidget* parent)
    : QDialog(parent)
    , m_live(live)
    , m_hardware(new QComboBox)
    , m_machine(new QComboBox)
    , m_events(new EventList)
    , m_title(plainLabel("eventTitle"))
    , m_description(plainLabel("hint"))
    , m_formArea(new QScrollArea)
    , m_registers(new RegisterView)
    , m_id(new QLineEdit)
    , m_message(plainLabel("status"))
{
    setWindowTitle(tr("Add an Event"));
    fillChoices();
    buildFrame();
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() * 0.92));

    connect(m_hardware, &QComboBox::currentIndexChanged, this, &EventDialog::loadLibrary);
    connect(m_events, &EventList::chosen, this, &EventDialog::edit);
    connect(m_id, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (m_form != nullptr)
            m_form->setEnabled(m_draft.read(CounterId(text.trimmed().toStdString())));
        if (m_form != nullptr && m_form->isEnabled())
            m_form->showDraft();
        explain();
    });
    connect(&live, &LiveSession::wishAnswered, this, [this](const CounterId& id, const QString& refusal) {
        m_add->setEnabled(true);
        showMessage(refusal.isEmpty() ? tr("%1 is on the timeline.").arg(QString::fromStdString(id.text())) : refusal,
                    !refusal.isEmpty());
    });
    loadLibrary();
    m_events->setFocus();
}

EventDialog::~EventDialog()
{
    // It refers to the draft, which would otherwise go first.
    delete m_formArea->takeWidget();
}

void EventDialog::fillChoices()
{
    m_hardware->setObjectName("hardware");
    m_hardware->setAccessibleName(tr("Hardware"));
    styleChoices(*m_hardware);
    if (m_live.makeEventLibrary())
        m_hardware->addItem(tr("This machine"));
    for (const std::string& name : absentHardwareNames())
        m_hardware->addItem(translated(makeAbsentHardware(name)->name()), QString::fromStdString(name));

    const Catalogue& catalogue = m_live.session().catalogue();
    m_machine->setAccessibleName(tr("Machine to count on"));
    styleChoices(*m_machine);
    for (const std::string& one : catalogue.hosts())
        m_machine->addItem(tr("On %1").arg(machineLabel(catalogue, one)), QString::fromStdString(one));
}

void EventDialog::buildFrame()
{
    auto* chooser = new QVBoxLayout;
    chooser->addWidget(m_hardware);
    chooser->addWidget(m_events, 1);
    m_events->setFixedWidth(widthOfLetters(42));
    m_hardware->setFixedWidth(m_events->minimumWidth());

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(16, 16, 20, 16);
    columns->setSpacing(20);
    chooser->setSpacing(8);
    columns->addLayout(chooser);
    columns->addLayout(makeEditor(), 1);
    m_machine->setVisible(m_machine->count() > 1);
}

QBoxLayout* EventDialog::makeEditor()
{
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_id->setObjectName("eventId");
    m_id->setAccessibleName(tr("Counter id"));
    m_id->setToolTip(tr("The id for --counters. You can also type one, such as a raw code."));
    m_id->setFont(codeFont());
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox;
    m_add = buttons->addButton(tr("Add to Timeline"), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("primary");
    m_add->setDefault(true);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &EventDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* lastRow = new QHBoxLayout;
    lastRow->addWidget(m_machine);
    lastRow->addWidget(buttons, 1);

    auto* rows = new QVBoxLayout;
    rows->setSpacing(8);
    rows->addWidget(m_title);
    rows->addWidget(m_description);
    rows->addWidget(m_formArea, 1);
    rows->addWidget(m_registers);
    rows->addWidget(m_id);
    rows->addWidget(m_message);
    rows->addLayout(lastRow);
    return rows;
}

void EventDialog::loadLibrary()
{
    const QString absent = m_hardware->currentData().toString();
    m_library = absent.isEmpty() ? m_live.makeEventLibrary() : makeAbsentHardware(absent.toStdString());
    m_registers->setRegisters({});
    std::vector<Counter> events = m_library->events();
    if (!events.empty())
        chooseMachineWith(events.front().id);
    m_events->setEvents(std::move(events));
}

/// One that already offers counters of that family, unless the chosen one does.
void EventDialog::chooseMachineWith(const CounterId& event)
{
    const Catalogue& catalogue = m_live.session().catalogue();
    const std::string family = event.text().substr(0, event.text().find('/') + 1);
    const auto offers = [&](const std::string& machine) {
        return std::ranges::any_of(catalogue.all(), [&, start = idOnHost(machine, family)](CounterIndex one) {
            return catalogue[one].id.text().starts_with(start.text());
        });
    };
    const std::vector<std::string> hosts = catalogue.hosts();
    if (const auto found = std::ranges::find_if(hosts, offers); found != hosts.end() && !offers(host()))
        m_machine->setCurrentIndex(std::max(m_machine->findData(QString::fromStdString(*found)), 0));
}

void EventDialog::edit(const Counter& event)
{
    delete m_formArea->takeWidget();
    m_draft = EventDraft(event.id, m_library->fieldsOf(event.id));
    m_title->setText(translated(event.name));
    m_description->setText(translated(event.description));
    m_form = new EventForm(m_draft, host().empty() && m_live.sampler().hasLocalMachine());
    m_formArea->setWidget(m_form);
    connect(m_form, &EventForm::edited, this, &EventDialog::showId);
    m_registers->setRegisters({});
    showId();
}

void EventDialog::showId()
{
    m_id->setText(QString::fromStdString(m_draft.id().text()));
    explain();
}

void EventDialog::explain()
{
    const auto explained = m_library->explain(CounterId(m_id->text().trimmed().toStdString()));
    const Problem* problem = std::get_if<Problem>(&explained);
    showMessage(problem != nullptr ? translated(*problem) : QString(), problem != nullptr);
    // While the id is wrong its registers give way, but keep their room so that the fields do not jump.
    m_registers->setEnabled(problem == nullptr);
    if (problem == nullptr)
        m_registers->setRegisters(std::get<Explanation>(explained).registers);
}

void EventDialog::accept()
{
    // Even an id that this library does not know, since another machine may.
    if (m_add->hasFocus())
        m_events->setFocus();
    m_add->setEnabled(false);
    showMessage(tr("Asking the machine…"), false);
    m_live.wish(idOnHost(host(), m_id->text().trimmed().toStdString()));
}

void EventDialog::showMessage(const QString& text, bool isError)
{
    m_message->setText(text);
    m_message->setProperty("error", isError);
    style()->polish(m_message);
}

std::string EventDialog::host() const
{
    return m_machine->currentData().toString().toStdString();
}

} // namespace countertop
