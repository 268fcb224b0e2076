#include "ui/common/Descriptions.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace countertop {
namespace {

constexpr auto describerProperty = "describer";

struct Describer {
    QAccessible::Role role = QAccessible::Client;
    std::function<QStringList()> describe;
};

class DescribedWidget final : public QAccessibleWidget {
public:
    DescribedWidget(QWidget* described, Describer describer)
        : QAccessibleWidget(described, describer.role)
        , m_describe(std::move(describer.describe))
    {
    }

    QString text(QAccessible::Text part) const override
    {
        return part == QAccessible::Description ? m_describe().join('\n') : QAccessibleWidget::text(part);
    }

private:
    std::function<QStringList()> m_describe;
};

QAccessibleInterface* makeDescribedWidget(const QString& /*className*/, QObject* object)
{
    const QVariant describer = object->property(describerProperty);
    return describer.isValid() ? new DescribedWidget(qobject_cast<QWidget*>(object), describer.value<Describer>())
                               : nullptr;
}

} // namespace

void describeOnDemand(QWidget& widget, QAccessible::Role role, std::function<QStringList()> describe)
{
    QAccessible::installFactory(&makeDescribedWidget);
    widget.setProperty(describerProperty, QVariant::fromValue(Describer{role, std::move(describe)}));
}

void announceDescription(QWidget& widget)
{
    QAccessibleEvent change(&widget, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&change);
}

} // namespace countertop
