#include "ui/window/MachineControls.h"

#include "models/base/Error.h"
#include "models/base/Secrets.h"
#include "models/base/System.h"
#include "models/base/Wording.h"
#include "models/remote/AgentFiles.h"
#include "ui/common/Icons.h"
#include "ui/window/ConnectDialog.h"
#include "ui/window/MeterDialog.h"

#include <QMenu>

namespace countertop {
namespace {

// pkexec's own.
constexpr int unlockWasCancelled = 126;

bool isUnlocking(const Link& link)
{
    return link.plan().joining == Joining::AsPartOfLocal;
}

} // namespace

MachineControls::MachineControls(LiveSession& live, Preferences& preferences, BannerStack& banners, bool mayUnlock,
                                 QWidget* window)
    : QObject(window)
    , m_live(live)
    , m_preferences(preferences)
    , m_banners(banners)
    , m_mayUnlock(mayUnlock)
    , m_window(window)
    , m_connect(themedIcon("connect", &Theme::text), tr("&Connect…"), this)
    , m_addMeter(tr("Add a &Meter…"), this)
    , m_unlock(themedIcon("unlock", &Theme::text), tr("&Unlock Root-Only Counters…"), this)
{
    m_unlock.setVisible(systemCan(Ability::Unlock));
    m_connect.setShortcut(tr("Ctrl+N"));
    m_connect.setIconText(tr("Connect"));
    m_connect.setToolTip(tr("Put a board, a phone or another PC on this timeline (Ctrl+N)"));
    connect(&m_connect, &QAction::triggered, this, &MachineControls::askAndConnect);
    connect(&m_addMeter, &QAction::triggered, this, &MachineControls::askForMeter);
    connect(&m_unlock, &QAction::triggered, this, &MachineControls::unlock);
    connect(&live.links(), &Links::stateChanged, this, &MachineControls::report);
    connect(&live.links(), &Links::warned, this, [this](const Link& link, const QString& text) {
        m_banners.postOnLiveTab(BannerStack::Tone::Warning, tr("%1: %2").arg(link.name(), text), {}, &link.plan());
    });
}

void MachineControls::fill(QMenu& menu)
{
    menu.addActions({&m_connect, &m_addMeter, &m_unlock});
    m_disconnectMenu = menu.addMenu(tr("&Disconnect"));
    updateActions();
}

void MachineControls::unlock()
{
    if (!m_unlock.isEnabled())
        return;
    try {
        m_countersBeforeUnlock = m_live.session().catalogue().size();
        // Asking for the password again, unasked, would be alarming.
        start({.command = unlockCommand(), .joining = Joining::AsPartOfLocal, .reconnects = false});
    } catch (const Error& error) {
        m_banners.post(BannerStack::Tone::Error, error.message());
    }
}

void MachineControls::askAndConnect()
{
    auto* dialog = new ConnectDialog(m_preferences, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { start({.command = dialog->command(), .reconnects = true}); });
    dialog->open();
}

void MachineControls::askForMeter()
{
    auto* dialog = new MeterDialog(machineLabel(m_live.session().catalogue(), {}), m_window);
    connect(dialog, &MeterDialog::chosen, this, [this](const MeterSpec& spec) {
        if (withoutSecrets(spec.text()) != spec.text())
            m_banners.postOnLiveTab(BannerStack::Tone::Warning,
                                    tr("This meter is not remembered, since its command holds a secret."));
        else if (m_mayUnlock) // Beside a simulated or a copied machine, it is not this one's.
            m_preferences.setHasMeter(spec.text(), true);
        startMeter(spec);
    });
    dialog->open();
}

void MachineControls::startRememberedMeters()
{
    for (const QString& text : m_preferences.meters()) {
        const BannerButton forget{tr("Forget"), [this, text] { m_preferences.setHasMeter(text, false); }};
        try {
            const MeterSpec spec(text);
            if (spec.mayStartUnasked())
                startMeter(spec);
            else
                m_banners.postOnLiveTab(BannerStack::Tone::Warning,
                                        tr("Is the meter %1 wired as before?").arg(withoutSecrets(text)),
                                        {{tr("Connect"), [this, spec] { startMeter(spec); }}, forget});
        } catch (const Error& error) {
            m_banners.postOnLiveTab(BannerStack::Tone::Warning, error.message(), {forget});
        }
    }
}

void MachineControls::startMeter(const MeterSpec& spec)
{
    Link::Plan plan = spec.plan();
    plan.reconnects = true;
    m_metersByCommand[plan.command] = spec.text();
    if (std::ranges::none_of(m_live.links().all(),
                             [&](const auto& link) { return !link->isOver() && link->plan().command == plan.command; }))
        start(plan);
}

void MachineControls::letGo(Link& link)
{
    if (const QString spec = m_metersByCommand.value(link.plan().command); !spec.isEmpty())
        m_preferences.setHasMeter(spec, false);
    link.close();
}

void MachineControls::start(const Link::Plan& plan)
{
    for (const auto& link : m_live.links().all()) {
        if (link->isOver() && link->plan().command == plan.command)
            m_banners.withdraw(link.get());
    }
    report(m_live.links().add(plan));
    emit connecting();
}

void MachineControls::report(Link& link)
{
    using enum BannerStack::Tone;
    updateActions();
    if (isUnlocking(link)) {
        reportUnlocking(link);
        return;
    }
    const QString name = link.name();
    const auto closer = [&](const QString& label) { return BannerButton{label, [this, &link] { letGo(link); }}; };
    switch (link.state()) {
    case Link::State::Connecting:
        m_banners.postOnLiveTab(Info, tr("Connecting with %1").arg(name), {closer(tr("Cancel"))}, &link);
        break;
    case Link::State::Connected:
        // Its plots say the rest.
        m_banners.withdraw(&link);
        break;
    case Link::State::Reconnecting:
        m_banners.postOnLiveTab(
            Warning, tr("%1 is lost, and is a gap until it is back. Reconnecting… %2").arg(name, link.cause()),
            {closer(tr("Disconnect"))}, &link);
        break;
    case Link::State::Ended:
        m_banners.withdraw(&link);
        if (link.wasClosed())
            m_banners.withdraw(&link.plan());
        else
            m_banners.postOnLiveTab(Info, tr("The stream of %1 has ended.").arg(name), {}, &link);
        break;
    case Link::State::Failed:
        std::vector<BannerButton> buttons{{tr("Try Again"), [this, &link] {
                                               Link::Plan again = link.plan();
                                               again.reconnects = true;
                                               again.isHeld = false;
                                               start(again);
                                           }}};
        if (m_metersByCommand.contains(link.plan().command))
            buttons.push_back(closer(tr("Forget")));
        m_banners.postOnLiveTab(
            Error,
            (link.hasEverConnected() ? tr("%1 is lost. %2") : tr("Cannot connect with %1. %2")).arg(name, link.cause()),
            buttons, &link);
        break;
    }
}

void MachineControls::reportUnlocking(Link& link)
{
    using enum BannerStack::Tone;
    m_banners.withdraw(&link);
    if (link.state() == Link::State::Connecting) {
        m_banners.postOnLiveTab(Info, tr("Waiting for permission to start the agent as root…"), {}, &link);
    } else if (link.state() == Link::State::Connected) {
        m_live.fetch();
        const std::size_t gained = m_live.session().catalogue().size() - m_countersBeforeUnlock;
        m_banners.postOnLiveTab(Info, tr("Unlocked until the window closes. New counters: %1.").arg(gained), {}, &link);
    } else if (link.state() == Link::State::Failed && link.exitStatus() != unlockWasCancelled) {
        m_banners.postOnLiveTab(
            Error,
            (link.hasEverConnected() ? tr("The unlocked counters are lost. %1") : tr("Cannot unlock. %1"))
                .arg(link.cause()),
            {{tr("Try Again"), [this] { unlock(); }}}, &link);
    }
}

void MachineControls::updateActions()
{
    bool isUnlocked = false;
    m_disconnectMenu->clear();
    for (const auto& link : m_live.links().all()) {
        if (link->isOver())
            continue;
        isUnlocked = isUnlocked || isUnlocking(*link);
        const QString name = isUnlocking(*link) ? tr("Unlocked Counters") : link->name().replace('&', "&&");
        m_disconnectMenu->addAction(name, link.get(), [this, &link = *link] { letGo(link); });
    }
    m_disconnectMenu->setEnabled(!m_disconnectMenu->isEmpty());
    m_unlock.setEnabled(m_mayUnlock && !isUnlocked);
}

} // namespace countertop
