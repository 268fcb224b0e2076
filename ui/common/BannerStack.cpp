#include "ui/common/BannerStack.h"

#include "ui/common/Descriptions.h"
#include "ui/common/Icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace countertop {
namespace {

constexpr std::ptrdiff_t mostBanners = 4;
constexpr std::chrono::seconds timeToOpenATab{3};

struct ToneStyle {
    const char* objectName;
    const char* icon;
    QColor Theme::* colour;
};

constexpr std::array<ToneStyle, 3> toneStyles{{{"infoBanner", "info", &Theme::accent},
                                               {"warningBanner", "warning", &Theme::warning},
                                               {"errorBanner", "warning", &Theme::danger}}};

} // namespace

BannerStack::BannerStack(QWidget* parent)
    : QWidget(parent)
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 10, 10, 0);
    rows->setSpacing(6);
    hide();
}

void BannerStack::post(Tone tone, const QString& text, const std::vector<BannerButton>& buttons, const void* subject)
{
    add({tone, text, nullptr, subject, m_tab, QDeadlineTimer(timeToOpenATab)}, buttons);
}

void BannerStack::postOnLiveTab(Tone tone, const QString& text, const std::vector<BannerButton>& buttons,
                                const void* subject)
{
    add({tone, text, nullptr, subject, m_liveTab, {}}, buttons);
}

void BannerStack::pinNewest()
{
    if (!m_banners.empty())
        m_banners.back().isRecentUntil = {};
}

void BannerStack::add(Banner banner, const std::vector<BannerButton>& buttons)
{
    const auto first = std::ranges::find(m_banners, banner.tab, &Banner::tab);
    const QWidget* oldest =
        std::ranges::count(m_banners, banner.tab, &Banner::tab) >= mostBanners ? first->widget : nullptr;
    dismissIf([&](const Banner& old) {
        return old.text == banner.text || old.widget == oldest ||
               (banner.subject != nullptr && old.subject == banner.subject) ||
               (banner.tone == Tone::Info && old.tone == Tone::Info && old.tab == banner.tab);
    });

    QWidget* widget = banner.widget = makeBanner(banner.tone, banner.text, buttons);
    // One with a subject and a button tells of something that goes on, and can stop it.
    if (banner.tone == Tone::Info && (banner.subject == nullptr || buttons.empty())) {
        auto* timer = new QTimer(widget);
        connect(timer, &QTimer::timeout, this, [this, widget] {
            if (!widget->underMouse() && !widget->isAncestorOf(QApplication::focusWidget()))
                dismissIf([=](const Banner& one) { return one.widget == widget; });
        });
        timer->start(goodNewsTime);
    }
    layout()->addWidget(widget);
    m_banners.push_back(std::move(banner));
    showTab(m_tab);
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QFrame* BannerStack::makeBanner(Tone tone, const QString& text, const std::vector<BannerButton>& buttons)
{
    const ToneStyle& style = toneStyles.at(static_cast<std::size_t>(tone));
    auto* banner = new QFrame;
    describeOnDemand(*banner, QAccessible::AlertMessage, [text] { return QStringList(text); });
    banner->setObjectName(style.objectName);
    const auto dismiss = [this, banner] { dismissIf([=](const Banner& one) { return one.widget == banner; }); };

    auto* icon = new QToolButton;
    icon->setIcon(themedIcon(style.icon, style.colour));
    icon->setAttribute(Qt::WA_TransparentForMouseEvents);
    icon->setFocusPolicy(Qt::NoFocus);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::StrongFocus);

    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(6, 4, 6, 4);
    row->addWidget(icon);
    row->addWidget(label, 1);
    for (const BannerButton& action : buttons) {
        auto* button = new QPushButton(action.label);
        connect(button, &QPushButton::clicked, this, [dismiss, act = action.act] {
            dismiss();
            act();
        });
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close", &Theme::faintText));
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, dismiss);
    row->addWidget(close);

    return banner;
}

void BannerStack::showTab(const QWidget* tab)
{
    m_tab = tab;
    m_liveTab = m_liveTab != nullptr ? m_liveTab : tab;
    for (const Banner& banner : m_banners)
        banner.widget->setVisible(banner.tab == tab);
    setVisible(std::ranges::count(m_banners, tab, &Banner::tab) > 0);
    emit changed();
}

void BannerStack::moveRecentTo(const QWidget* tab)
{
    for (Banner& banner : m_banners)
        banner.tab = banner.isRecentUntil.hasExpired() ? banner.tab : tab;
}

void BannerStack::forgetTab(const QWidget* tab)
{
    for (Banner& banner : m_banners)
        banner.tab = banner.tab == tab && !banner.isRecentUntil.hasExpired() ? m_tab : banner.tab;
    dismissIf([=](const Banner& banner) { return banner.tab == tab; });
}

bool BannerStack::hasTroubleOn(const QWidget* tab) const
{
    return std::ranges::any_of(m_banners, [=](const Banner& one) { return one.tab == tab && one.tone != Tone::Info; });
}

void BannerStack::withdraw(const void* subject)
{
    dismissIf([=](const Banner& banner) { return banner.subject == subject; });
}

QStringList BannerStack::messages() const
{
    QStringList texts;
    for (const Banner& banner : m_banners) {
        if (banner.tab == m_tab)
            texts << banner.text;
    }
    return texts;
}

void BannerStack::dismissIf(const std::function<bool(const Banner&)>& matches)
{
    std::erase_if(m_banners, [&](const Banner& banner) {
        if (!matches(banner))
            return false;
        banner.widget->hide();
        banner.widget->deleteLater();
        return true;
    });
    showTab(m_tab);
}

} // namespace countertop
