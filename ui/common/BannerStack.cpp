#include "ui/common/BannerStack.h"

#include "ui/common/Descriptions.h"
#include "ui/common/Icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace countertop {
namespace {

constexpr std::size_t mostBanners = 4;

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
    const QWidget* oldest = m_banners.size() >= mostBanners ? m_banners.front().widget : nullptr;
    dismissIf([&](const Banner& old) {
        return old.text == text || old.widget == oldest || (subject != nullptr && old.subject == subject) ||
               (tone == Tone::Info && old.tone == Tone::Info);
    });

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

    layout()->addWidget(banner);
    m_banners.push_back({tone, text, banner, subject});
    show();
    QAccessibleEvent alert(banner, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void BannerStack::withdraw(const void* subject)
{
    dismissIf([=](const Banner& banner) { return banner.subject == subject; });
}

QStringList BannerStack::messages() const
{
    QStringList texts;
    for (const Banner& banner : m_banners)
        texts << banner.text;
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
    setVisible(!m_banners.empty());
}

} // namespace countertop
