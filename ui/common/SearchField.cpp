#include "ui/common/SearchField.h"

#include "ui/common/Icons.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QShortcut>

namespace countertop {

QLineEdit* makeSearchField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("search", &Theme::faintText), QLineEdit::LeadingPosition);
    return field;
}

QLineEdit* makeSearchField(const QString& placeholder, QAbstractItemView& results)
{
    QLineEdit* const field = makeSearchField(placeholder);

    const auto goToFirstMatch = [&results] {
        const QAbstractItemModel& model = *results.model();
        const QModelIndex first = model.index(0, 0);
        results.setCurrentIndex(model.hasChildren(first) ? model.index(0, 0, first) : first);
        results.setFocus(Qt::TabFocusReason);
    };
    QObject::connect(field, &QLineEdit::returnPressed, &results, goToFirstMatch);
    new QShortcut(Qt::Key_Down, field, &results, goToFirstMatch, Qt::WidgetShortcut);
    return field;
}

} // namespace countertop
