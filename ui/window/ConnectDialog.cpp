#include "ui/window/ConnectDialog.h"

#include "acquisition/sources/gpu/smartperf/DaemonDialect.h"
#include "models/base/Secrets.h"
#include "models/remote/AgentFiles.h"
#include "ui/common/Choices.h"
#include "ui/common/Icons.h"
#include "ui/common/Labels.h"
#include "ui/common/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStyle>

namespace countertop {
namespace {

struct Route {
    const char* key; ///< In the settings.
    std::optional<Transport::Type> transport;
    const char* name;
    const char* targetLabel;
    const char* placeholder;
    const char* hint;
    const char* tool = nullptr; ///< What is run there in place of the agent.
};

constexpr std::array<Route, 5> routes{{
    {"ssh", Transport::Type::Ssh, QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Linux, through ssh"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "&Machine"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "user@host"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "It uses your ~/.ssh/config and keys. The agent is copied to "
                                                    "~/.cache/countertop, and opens no network port.")},
    {"adb", Transport::Type::Adb, QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Android, through adb"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "&Device"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Serial number, if there are several"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Turn on USB debugging first. The agent is copied to "
                                                    "/data/local/tmp. Power rails may need \"adb root\".")},
    {"hdc", Transport::Type::Hdc, QT_TRANSLATE_NOOP("countertop::ConnectDialog", "OpenHarmony, through hdc"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "&Device"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Connect key, if there are several"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "hdc carries nothing back to the agent, so it sends the default "
                                                    "counters. For others, choose Command and add --counters.")},
    {"smartperf", Transport::Type::Hdc,
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "OpenHarmony's SmartPerf, through hdc"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "&Device"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Connect key, if there are several"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "It reads the device's own SP_daemon, which needs developer mode. "
                                                    "For one app's frame rate, choose Command and add -PKG NAME."),
     smartperf::usualDaemonCommand},
    {"command", std::nullopt, QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Command"),
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "&Machine"), "",
     QT_TRANSLATE_NOOP("countertop::ConnectDialog", "Any shell command that prints the stream: a script of your own, "
                                                    "or an agent, as in \"ssh pc countertop-agent.exe\".")},
}};

} // namespace

ConnectDialog::ConnectDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent)
    , m_preferences(preferences)
    , m_route(new QComboBox)
    , m_targetLabel(new QLabel)
    , m_target(new QLineEdit)
    , m_copies(new QCheckBox(tr("Copy the right &agent there first")))
    , m_command(new QLineEdit)
    , m_hint(plainLabel("hint"))
    , m_status(plainLabel("status"))
{
    setWindowTitle(tr("Connect to a Machine"));
    styleChoices(*m_route);
    for (const Route& route : routes)
        m_route->addItem(tr(route.name), route.key);
    m_route->setCurrentIndex(std::max(m_route->findData(m_preferences.lastRoute()), 0));
    m_target->setObjectName("target");
    m_command->setObjectName("command");
    m_command->setFont(codeFont());
    m_copies->setChecked(true);

    buildForm();
    showRoute();
    (transport() ? m_target : m_command)->setFocus();

    connect(m_route, &QComboBox::currentIndexChanged, this, &ConnectDialog::showRoute);
    connect(m_target, &QLineEdit::textChanged, this, &ConnectDialog::showCommand);
    connect(m_copies, &QCheckBox::toggled, this, &ConnectDialog::showCommand);
}

void ConnectDialog::buildForm()
{
    m_earlierTargets = addHistoryTo(*m_target);
    m_earlierCommands = addHistoryTo(*m_command);
    auto* buttons = new QDialogButtonBox;
    m_connect = buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);
    m_connect->setObjectName("primary");
    m_connect->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ConnectDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 20, 20, 16);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    addLabelledRow(*grid, 0, new QLabel(tr("&Route")), m_route);
    addLabelledRow(*grid, 1, m_targetLabel, m_target);
    grid->addWidget(m_copies, 2, 1);
    addLabelledRow(*grid, 3, new QLabel(tr("C&ommand")), m_command);
    grid->addWidget(m_hint, 4, 1);
    grid->addWidget(m_status, 5, 1);
    grid->addWidget(buttons, 6, 0, 1, 2);
    grid->setRowStretch(5, 1);
    // Room for the usual messages, so that the buttons stay where they are.
    m_hint->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setMinimumWidth(widthOfLetters(100));
}

QAction* ConnectDialog::addHistoryTo(QLineEdit& field)
{
    QAction* action = field.addAction(themedIcon("chevron-down"), QLineEdit::TrailingPosition);
    action->setText(tr("Earlier connections (Down)"));
    action->setShortcut(Qt::Key_Down);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, &field, [this, &field] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const QString& earlier : m_preferences.lastTargets(m_route->currentData().toString())) {
            const QString shown = fontMetrics().elidedText(withoutSecrets(earlier), Qt::ElideMiddle, field.width());
            if (!earlier.isEmpty())
                menu->addAction(QString(shown).replace('&', "&&"), &field,
                                [&field, earlier] { field.setText(earlier); });
        }
        menu->setActiveAction(menu->actions().value(0));
        menu->popup(field.mapToGlobal(field.rect().bottomLeft()));
    });
    return action;
}

QString ConnectDialog::command() const
{
    return m_command->text().trimmed();
}

std::optional<Transport> ConnectDialog::transport() const
{
    const std::optional<Transport::Type> type = routes.at(m_route->currentIndex()).transport;
    return type ? std::optional(Transport(*type, m_target->text())) : std::nullopt;
}

void ConnectDialog::showRoute()
{
    const Route& route = routes.at(m_route->currentIndex());
    const QStringList earlier = m_preferences.lastTargets(route.key);
    const QString last = earlier.value(0);
    m_earlierTargets->setVisible(earlier.size() > 1 && route.transport);
    m_earlierCommands->setVisible(earlier.size() > 1 && !route.transport);
    m_targetLabel->setText(tr(route.targetLabel));
    m_hint->setText(tr(route.hint));
    m_target->setPlaceholderText(tr(route.placeholder));
    m_target->setText(route.transport ? last : QString());
    // Otherwise the preset's command stays, to be changed.
    if (!route.transport && !last.isEmpty())
        m_command->setText(last);
    setBusy(false);
    showCommand();
}

void ConnectDialog::showCommand()
{
    showStatus({}, false);
    if (const std::optional<Transport> chosen = transport()) {
        const char* tool = routes.at(m_route->currentIndex()).tool;
        const QString line = tool != nullptr ? chosen->toolCommand(tool) : chosen->command(m_copies->isChecked());
        m_command->setText(chosen->objection().isEmpty() ? line : QString());
        m_command->setCursorPosition(0);
    }
}

void ConnectDialog::showStatus(const QString& text, bool isError)
{
    m_status->setText(text);
    m_status->setProperty("error", isError);
    style()->polish(m_status);
    if (isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
}

void ConnectDialog::setBusy(bool isBusy)
{
    const bool isPreset = transport().has_value();
    m_route->setEnabled(!isBusy);
    m_connect->setEnabled(!isBusy);
    for (QWidget* field : std::initializer_list<QWidget*>{m_targetLabel, m_target, m_copies})
        field->setEnabled(!isBusy && isPreset);
    m_copies->setHidden(routes.at(m_route->currentIndex()).tool != nullptr);
    m_command->setReadOnly(isPreset);
    style()->polish(m_command);
    // It has got the focus of the disabled fields, and with that has scrolled to its end.
    if (isBusy)
        m_command->setCursorPosition(0);
}

void ConnectDialog::accept()
{
    const std::optional<Transport> chosen = transport();
    if (chosen && !chosen->objection().isEmpty()) {
        showStatus(chosen->objection(), true);
    } else if (command().isEmpty()) {
        showStatus(tr("Enter a command."), true);
    } else if (!chosen || m_copies->isHidden() || !m_copies->isChecked()) {
        finish();
    } else {
        setBusy(true);
        m_copier = std::make_unique<AgentCopier>(*chosen, &staticAgent);
        connect(m_copier.get(), &AgentCopier::progressed, this,
                [this](const QString& text) { showStatus(text, false); });
        connect(m_copier.get(), &AgentCopier::finished, this, [this](const QString& error) {
            setBusy(false);
            showStatus(error, true);
            m_target->setFocus();
            if (error.isEmpty())
                finish();
        });
        m_copier->start();
    }
}

void ConnectDialog::reject()
{
    m_copier.reset();
    QDialog::reject();
}

void ConnectDialog::finish()
{
    m_preferences.setLastConnection(m_route->currentData().toString(),
                                    transport() ? m_target->text().trimmed() : command());
    QDialog::accept();
}

} // namespace countertop
