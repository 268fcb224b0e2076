#include "ui/common/FocusRing.h"

#include "ui/common/Theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QSplitter>

namespace countertop {

FocusRing::FocusRing(QWidget& focused)
    : QWidget(&focused)
    , m_isTint(qobject_cast<QLabel*>(&focused) != nullptr || qobject_cast<QCheckBox*>(&focused) != nullptr ||
               qobject_cast<QSplitterHandle*>(&focused) != nullptr)
{
    setObjectName("focusRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    fit();
    show();
}

void FocusRing::fit()
{
    setGeometry(parentWidget()->rect());
    // So that it is not painted again with every frame of what it surrounds.
    if (!m_isTint)
        setMask(QRegion(rect()) - rect().adjusted(4, 4, -4, -4));
}

void FocusRing::paintEvent(QPaintEvent* /*event*/)
{
    const QColor accent = Theme::current().accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isTint) {
        const bool isSlim = std::min(width(), height()) <= 10;
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(accent, isSlim ? 0.8F : 0.2F));
        painter.drawRoundedRect(rect(), 3, 3);
    } else {
        painter.setPen(QPen(accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
    }
}

} // namespace countertop
